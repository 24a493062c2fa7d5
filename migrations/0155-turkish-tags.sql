-- A capital İ used to fold to an i and a dot, which kept #İzmir apart from #izmir.
insert into post_tags (post_id, key, tag)
select post_id, replace(key, U&'i\0307', 'i'), tag from post_tags where strpos(key, U&'i\0307') > 0
on conflict do nothing;

delete from post_tags where strpos(key, U&'i\0307') > 0;
