-- Reports, rulings and each open dispute look for the site's few staff, which read every account.
create index users_staff on users (role) where role <> 'user';
