-- Run once, as PostgreSQL's container makes its data. The nodes get a user who owns one database. The superuser is left
-- with no password, so it can be used only from inside that container.
\getenv password POSTGRES_PASSWORD
CREATE USER tileturn PASSWORD :'password';
CREATE DATABASE tileturn OWNER tileturn;
ALTER USER postgres PASSWORD NULL;
