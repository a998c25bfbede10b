"""Exporting, importing and verifying, many at a time."""

from pathlib import Path

import click

from domain.table.refusals import Refusal
from domain.table.viewer import Viewer
from service.cli.common import LateChoice, database_option, each, main, open_services
from service.problems import ServiceError

files_argument = click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, allow_dash=True))


@main.command()
@click.argument("ids", nargs=-1)
@click.option("--public", is_flag=True, help="Every story in the public listing.")
@click.option("--all", "everything", is_flag=True, help="Every session that is over, private ones too.")
@click.option("--format", default="archive", type=LateChoice("service.narrative.export:FORMATS", "archive"))
@click.option("--chatter/--no-chatter", default=None, help="[default: in archives, but not with --public]")
@click.option("--to", "-o", type=click.Path(file_okay=False, path_type=Path), help="A folder for the files.")
@database_option
def export(
    ids: tuple[str, ...],
    public: bool,
    everything: bool,
    format: str,
    chatter: bool | None,
    to: Path | None,
    database: str,
) -> None:
    """Write one session to standard output, or any number to a folder, as ID.jsonl."""
    from service.archive import export as archives
    from service.narrative.export import Options
    from service.operating.upkeep import ids_over
    from service.reading.stories import narrate
    from service.reading.viewing import Viewing

    if bool(ids) + public + everything != 1:
        raise click.UsageError("Give session ids, or --public, or --all.")
    if to is None and len(ids) != 1:
        raise click.UsageError("More than one session needs a folder: give --to.")
    with_chatter = format == "archive" and not public if chatter is None else chatter
    viewer = Viewer("spectator", hears_chatter=with_chatter)

    def write(session_id: str) -> str | None:
        if format == "archive":
            body, extension = archives.export(services.repository, session_id, chatter=with_chatter), "jsonl"
        else:
            viewing = Viewing(services.repository, services.repository.get(session_id), viewer)
            options = Options.styled(viewing.session.table.style, chatter=with_chatter)
            story = narrate(viewing.chronicle(), format, options)
            body, extension = story.body, story.extension
        if to is None:
            click.echo(body, nl=False)
            return None
        path = to / f"{session_id}.{extension}"
        to.mkdir(parents=True, exist_ok=True)
        path.write_bytes(body)
        return str(path)

    with open_services(database) as services:
        chosen = ids or (services.catalogue.last_updates() if public else ids_over(services.database))
        each(list(chosen), "Exporting", write)


@main.command("import")
@files_argument
@click.option("--skip-existing", is_flag=True, help="Pass over ids that are, or were, here.")
@database_option
def import_(files: tuple[Path, ...], skip_existing: bool, database: str) -> None:
    """Verify and store archives, or folders of them. Prints each id with its host's token."""

    def store(path: Path) -> str | None:
        try:
            seat = services.import_archive(_read(path))
        except Refusal as refusal:
            if skip_existing and refusal.code is ServiceError.id_taken:
                return None
            raise
        return f"{seat['id']} {seat['token']}"

    with open_services(database, create=True) as services:
        each(_expanded(files), "Importing", store)


@main.command()
@files_argument
def verify(files: tuple[Path, ...]) -> None:
    """Check archives, or folders of them, offline. Exits with 1 if any fails, naming the line."""
    from service.archive.verify import verify as verify_archive

    def check(path: Path) -> str:
        verified = verify_archive(_read(path))
        table, last = verified.table, verified.records[-1]
        return f"{path}: ok, {table.status} {table.game.id} {verified.id}, {last.seq} events, hash {last.hash}"

    each(_expanded(files), "Verifying", check)


def _expanded(paths: tuple[Path, ...]) -> list[Path]:
    files = [file for path in paths for file in (sorted(path.glob("*.jsonl")) if path.is_dir() else [path])]
    if not files:
        raise click.ClickException("There is no .jsonl file there.")
    return files


def _read(path: Path) -> bytes:
    from service.archive.lines import MOST_ARCHIVE_BYTES

    with click.open_file(path, "rb") as file:
        archive: bytes = file.read(MOST_ARCHIVE_BYTES + 1)
    return archive
