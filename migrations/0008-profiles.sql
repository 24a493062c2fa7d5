create table profiles (
  user_id integer primary key references users,
  bio text not null
);
