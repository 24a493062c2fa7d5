create table arenas (
  slug text primary key,
  position integer not null,
  archived boolean not null default false,
  category text not null,
  max_seconds integer not null check (max_seconds > 0),
  rounds integer not null check (rounds > 0),
  cooking_minutes integer check (cooking_minutes > 0),
  -- What an official battle offers.
  prize integer not null default 7500,
  runner_up_prize integer not null default 3500,
  bonus integer not null default 1500,
  -- Where its battle page differs from the usual one.
  layout jsonb not null default '{}',
  look jsonb not null,
  image_id integer references media on delete set null,
  -- Only what an admin typed. The rest is worded when it is read, in the reader's language.
  words jsonb not null default '{}'
);

create index on arenas (image_id);

insert into arenas (slug, position, category, max_seconds, rounds, cooking_minutes, prize, runner_up_prize, bonus, layout, look)
values
  ('dance', 1, 'dance', 90, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rays", "tones": ["#5520D0", "#6B35E8"], "shade": "#250B5C", "sticker": "woman-dancing", "accents": ["mirror-ball", "sparkles"]}'),
  ('beatbot', 2, 'music', 90, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "checks", "tones": ["#1C2A9C", "#2638B8"], "shade": "#0D1450", "sticker": "robot", "accents": ["headphone", "high-voltage"]}'),
  ('singing', 3, 'music', 180, 3, null, 8000, 4000, 2000, '{}',
    '{"pattern": "rays", "tones": ["#DB3255", "#E94C6B"], "shade": "#5A0E22", "sticker": "microphone", "accents": ["sparkles", "star"]}'),
  ('gaming', 4, 'other', 300, 5, null, 10000, 5000, 2500, '{}',
    '{"pattern": "checks", "tones": ["#1F3FDB", "#3052F0"], "shade": "#0C1A66", "sticker": "joystick", "accents": ["game-die", "high-voltage"]}'),
  ('magician', 5, 'art', 90, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rings", "tones": ["#8848E6", "#9C60F2"], "shade": "#321268", "sticker": "top-hat", "accents": ["magic-wand", "sparkles"]}'),
  ('barbeque', 6, 'other', 90, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rings", "tones": ["#B8430A", "#CE5610"], "shade": "#4D1B03", "sticker": "hamburger", "accents": ["tomato", "cheese-wedge"]}'),
  ('fashion', 7, 'art', 90, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "checks", "tones": ["#F08DB4", "#F7A6C6"], "shade": "#5A1636", "sticker": "dress", "accents": ["sparkles", "star"]}'),
  ('viral', 8, 'other', 60, 3, null, 5000, 2500, 1000, '{"emojiSeconds": 3}',
    '{"pattern": "rays", "tones": ["#0F8FDB", "#2BA5EC"], "shade": "#063655", "sticker": "rocket", "accents": ["star", "collision"]}'),
  ('athlete', 9, 'other', 90, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rings", "tones": ["#0B9488", "#17AB9C"], "shade": "#043B36", "sticker": "basketball", "accents": ["running-shoe", "star"]}'),
  ('chef', 10, 'other', 300, 3, 60, 7500, 3500, 1500, '{}',
    '{"pattern": "rays", "tones": ["#E8572E", "#F26F48"], "shade": "#591A08", "sticker": "woman-cook", "accents": ["tomato", "cooking"]}'),
  ('baking', 11, 'other', 300, 3, 45, 4000, 2000, 500, '{"emojiSeconds": 3, "scattersEmoji": true, "hasBottomBar": false}',
    '{"pattern": "checks", "tones": ["#35B5CB", "#55C8DB"], "shade": "#083C46", "sticker": "cupcake", "accents": ["strawberry", "doughnut"]}'),
  ('prankster', 12, 'comedy', 180, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rays", "tones": ["#6A35D6", "#7E4BE8"], "shade": "#270F5C", "sticker": "zany-face", "accents": ["party-popper", "star"]}'),
  ('speedcooking', 13, 'other', 300, 3, 15, 6000, 3000, 1000, '{"hasBottomBar": false, "offersVoteTypes": true}',
    '{"pattern": "rings", "tones": ["#F2AE17", "#FAC23C"], "shade": "#4D3200", "sticker": "steaming-bowl", "accents": ["stopwatch", "hot-pepper"]}'),
  ('musician', 14, 'music', 240, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rings", "tones": ["#16399C", "#214CB8"], "shade": "#0A1A47", "sticker": "saxophone", "accents": ["musical-keyboard", "sparkles"]}'),
  ('actor', 15, 'art', 300, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rays", "tones": ["#AD152E", "#C4263F"], "shade": "#4A0813", "sticker": "performing-arts", "accents": ["star", "sparkles"]}'),
  ('other', 16, 'other', 300, 3, null, 7500, 3500, 1500, '{}',
    '{"pattern": "rays", "tones": ["#1E1C28", "#2B2839"], "shade": "#0E0D14", "sticker": "trophy", "accents": ["sparkles", "star"]}');

-- Each contest keeps the limits that its arena had when it was made.
create temporary view arena_limits as
select slug, jsonb_build_object('maxSeconds', max_seconds, 'rounds', rounds, 'cookingMinutes', cooking_minutes) as copy
from arenas;

alter table battles add limits jsonb, add foreign key (arena) references arenas;
alter table tournaments add limits jsonb, add foreign key (arena) references arenas;
alter table challenges add limits jsonb, add foreign key (arena) references arenas;

update battles set limits = copy from arena_limits where slug = arena;
update tournaments set limits = copy from arena_limits where slug = arena;
update challenges set limits = copy from arena_limits where slug = arena;

drop view arena_limits;
set constraints all immediate;

alter table battles alter limits set not null;
alter table tournaments alter limits set not null;
alter table challenges alter limits set not null;

-- Processes keep the arenas in memory. Telling them here, as a change commits, means that no crash can lose the news.
create function announce_arena_change() returns trigger language plpgsql as $$
begin
  perform pg_notify('versus_bus', json_build_object('name', 'arenas')::text);
  return null;
end $$;

create trigger changed after insert or update or delete on arenas
  for each row execute function announce_arena_change();
