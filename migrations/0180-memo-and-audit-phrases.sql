-- What the site itself says is stored as a code with its values. Earlier rows keep their words.
alter table ledger_transfers add column memo_phrase jsonb;

drop trigger memo_stays on ledger_transfers;
create trigger memo_stays before update of memo, memo_phrase on ledger_transfers
  for each statement when (not is_erasing()) execute function ledger_refuse_edit();

alter table audit_log
  add column action_code text,
  add column detail_phrase jsonb,
  alter column action set default '';
