create index battles_by_trend on battle_scores (watchers, votes, battle_id);
