-- One row.
create table payment_state (
  only_row boolean primary key default true check (only_row),
  -- Whether the site's credits were bought with test cards or real money. Null until it first has a key.
  mode text check (mode in ('test', 'live')),
  -- When the backup that the site was restored from was taken. Payouts wait until this is cleared.
  restored_from timestamptz
);

-- Stripe's ids for checkouts name their mode. A site that has used both has gone live already.
insert into payment_state (mode)
select case
  when bool_or(starts_with(session_id, 'cs_live_')) then 'live'
  when bool_or(starts_with(session_id, 'cs_test_')) then 'test'
end
from purchases;
