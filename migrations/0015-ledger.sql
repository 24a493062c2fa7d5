-- One balance. An owner of null is the site. Credits held for a purpose stay with their owner and
-- pocket, under the escrow's name, so a refund knows where each one came from.
create table ledger_accounts (
  id integer generated always as identity primary key,
  owner_id integer references users,
  pocket text not null,
  escrow text collate "C" not null default '',
  balance bigint not null default 0,
  unique nulls not distinct (owner_id, escrow, pocket),
  constraint pocket_fits_owner check (
    case when owner_id is null then pocket in ('treasury', 'revenue', 'outside')
    else pocket in ('gifted', 'bought', 'earned', 'debt') end
  ),
  constraint not_overdrawn check (
    case when pocket = 'debt' then balance <= 0
    else balance >= 0 or (owner_id is null and escrow = '') end
  )
);
create index on ledger_accounts (escrow) where escrow <> '';

create table ledger_transfers (
  id integer generated always as identity primary key,
  key text not null unique,
  kind text not null,
  memo text not null,
  link text,
  created_at timestamptz not null default site_now(),
  written_in xid8 not null default pg_current_xact_id()
);

create table ledger_postings (
  transfer_id integer not null references ledger_transfers,
  account_id integer not null references ledger_accounts,
  amount bigint not null check (amount <> 0),
  primary key (transfer_id, account_id)
);
create index on ledger_postings (account_id, transfer_id);

create function ledger_refuse_edit() returns trigger language plpgsql as $$
begin
  raise exception 'The ledger is append only: % on % is refused.', tg_op, tg_table_name;
end $$;

create trigger append_only before update or delete or truncate on ledger_transfers
  for each statement execute function ledger_refuse_edit();
create trigger append_only before update or delete or truncate on ledger_postings
  for each statement execute function ledger_refuse_edit();
create trigger never_removed before delete or truncate on ledger_accounts
  for each statement execute function ledger_refuse_edit();
create trigger opens_empty before insert on ledger_accounts
  for each row when (new.balance <> 0) execute function ledger_refuse_edit();
create trigger moved_by_postings_only before update on ledger_accounts
  for each row when (pg_trigger_depth() = 0) execute function ledger_refuse_edit();

create function ledger_apply_posting() returns trigger language plpgsql as $$
begin
  if (select written_in from ledger_transfers where id = new.transfer_id) <> pg_current_xact_id() then
    raise exception 'The ledger is append only: transfer % is closed.', new.transfer_id;
  end if;
  update ledger_accounts set balance = balance + new.amount where id = new.account_id;
  return null;
end $$;

create trigger apply after insert on ledger_postings
  for each row execute function ledger_apply_posting();

create function ledger_check_balanced() returns trigger language plpgsql as $$
begin
  if (select sum(amount) from ledger_postings where transfer_id = new.id) is distinct from 0 then
    raise exception 'Transfer % is unbalanced.', new.id;
  end if;
  return null;
end $$;

create constraint trigger balanced after insert on ledger_transfers
  deferrable initially deferred for each row execute function ledger_check_balanced();
