create index tracks_by_trend on tracks (trend, popularity, id) where is_listed;

-- The list of tournaments has its reader's own first, and the rest in this order.
create index tournaments_listed on tournaments ((ended_at is null), (status = 'running'), id) where status <> 'cancelled';
create index tournaments_by_helper on tournaments using gin ((cohost_ids || invited_cohost_ids || judge_ids || qualifier_judge_ids));

-- The admin's overview counts these, and those of the last week.
create index users_by_arrival on users (created_at)
  where deleted_at is null and admission = 'admitted' and kind in ('person', 'sample');

create index battles_completed on battles (coalesce(ended_at, 'infinity')) where status = 'completed';
