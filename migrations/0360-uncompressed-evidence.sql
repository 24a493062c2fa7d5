-- Receipts are random, so compressing a record saves little, and it is done under the tournament's lock.
alter table qualifier_records alter evidence set storage external;
