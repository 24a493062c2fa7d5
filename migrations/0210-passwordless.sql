-- Whether whoever reads the address is known to be whoever holds the account. `email_verified` doesn't say so: anyone can
-- sign up with a stranger's address, and the stranger, or their mail scanner, may open the link.
alter table users add column email_signs_in boolean not null default false;

-- When this login last proved who is using it. An account with no password must have done so lately to change its security.
alter table sessions add column confirmed_at timestamptz;
alter table sessions alter column confirmed_at set default site_now();

create unique index credentials_one_each on credentials (user_id, provider_id);
create unique index credentials_subject on credentials (provider_id, account_id) where provider_id <> 'credential';
