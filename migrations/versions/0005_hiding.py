"""Format 3: the ids that the operator has hidden, and each story's format in the change feed."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# A tag no longer begins with a number sign. The service makes a dropped entry again.
_WITH_NUMBER_SIGN = "FROM stories WHERE details LIKE '%\"#%' OR details LIKE '%\"＃%'"


def upgrade() -> None:
    op.create_table("hidden", sa.Column("id", sa.Text, primary_key=True))
    op.add_column("story_changes", sa.Column("format", sa.Integer, nullable=False, server_default="2"))
    # A mirror reads each feed again, since it has been told that the stories of format 3 are dropped.
    op.execute("DELETE FROM mirror_cursors")
    op.execute(f"DELETE FROM story_grams WHERE rowid IN (SELECT place {_WITH_NUMBER_SIGN})")
    op.execute(f"DELETE {_WITH_NUMBER_SIGN}")
