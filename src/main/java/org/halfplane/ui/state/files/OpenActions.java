package org.halfplane.ui.state.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.halfplane.data.Table;
import org.halfplane.io.FileExtension;
import org.halfplane.io.prefs.RecentFiles;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.TableSource;
import org.halfplane.text.BadInput;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Messages.Message;
import org.halfplane.ui.state.Messages.Remedy;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.FileOpener;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.examples.Example;
import org.jspecify.annotations.Nullable;

/** Every way of bringing something onto the bench. If it fails, the work on screen stays. */
public final class OpenActions {
    static final String PASTED = "pasted table";

    private static final FileKind EVERYTHING =
            FileKind.of("Tables, models and projects", "csv", "tsv", "txt", "dat", "data", "xlsx", "json", "halfplane");

    /** Asks the user how to read a table that would not open. Empty if they give up. */
    public interface Correction {
        Optional<ReadOptions> ask(Path file, ReadOptions tried, String problem);
    }

    private final Workbench bench;
    private final Dialogs dialogs;
    private final Documents documents;
    private final RecentFileList recents;
    private final SaveActions saving;
    private final CrashRecovery recovery;
    private Correction correction = (file, tried, problem) -> Optional.empty();

    public OpenActions(Workbench bench, Dialogs dialogs) {
        this(bench, dialogs, UserFolder.usual());
    }

    OpenActions(Workbench bench, Dialogs dialogs, UserFolder home) {
        this.bench = bench;
        this.dialogs = dialogs;
        documents = new Documents(bench.workspace());
        recents = new RecentFileList(bench, new RecentFiles(home));
        saving = new SaveActions(bench, dialogs, documents, recents);
        recovery = new CrashRecovery(bench, dialogs, documents, home);
    }

    public RecentFileList recents() {
        return recents;
    }

    public SaveActions saving() {
        return saving;
    }

    public CrashRecovery recovery() {
        return recovery;
    }

    public void correctWith(Correction other) {
        correction = other;
    }

    public void choose() {
        dialogs.fileToOpen("Open", EVERYTHING).ifPresent(this::open);
    }

    public void open(Path file) {
        open(file, ReadOptions.AUTO);
    }

    private void open(Path file, ReadOptions options) {
        Workspace current = bench.workspace();
        Path project = FileExtension.HALFPLANE.matches(file) ? file.toAbsolutePath() : null;
        bench.load(
                "Open " + file.getFileName(),
                usersOwn(progress -> FileOpener.open(file, options, current, progress), project),
                opened -> recents.add(file),
                thrown -> fail(file, options, thrown));
    }

    private void fail(Path file, ReadOptions tried, Throwable thrown) {
        String problem = FaultMessage.describe(thrown);
        Remedy again = new Remedy(
                "Read it differently…",
                () -> correction.ask(file, tried, problem).ifPresent(options -> open(file, options)));
        boolean mendable = thrown instanceof BadInput && FileOpener.isTable(file) && Files.isRegularFile(file);
        bench.messages().show(new Message(problem, true, mendable ? again : null));
    }

    /** A block copied from a spreadsheet. */
    public void paste(String text) {
        Workspace current = bench.workspace();
        bench.load(
                "Paste a table",
                usersOwn(progress -> FileOpener.table(TableSource.parse(PASTED, text), current), null));
    }

    public void open(Example example) {
        bench.load("Open " + example.title(), progress -> Workspace.untrained(example.source(), example.recipe()));
    }

    public void blankCanvas() {
        bench.load("Blank canvas", usersOwn(progress -> Painting.blankCanvas(), null));
    }

    /** The job's result begins new work, unless it is a model shown on the table that is already open. */
    private Job<Workspace> usersOwn(Job<Workspace> job, @Nullable Path project) {
        Table open = bench.workspace().table();
        return progress -> {
            Workspace opened = job.run(progress);
            if (opened.table() != open) {
                documents.begin(opened, project, true);
            }
            return opened;
        };
    }
}
