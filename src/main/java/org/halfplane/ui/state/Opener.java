package org.halfplane.ui.state;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.halfplane.data.BadInput;
import org.halfplane.data.Table;
import org.halfplane.io.Ending;
import org.halfplane.io.Home;
import org.halfplane.io.RecentFiles;
import org.halfplane.io.Source;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Messages.Message;
import org.halfplane.ui.state.Messages.Remedy;
import org.halfplane.workflow.Example;
import org.halfplane.workflow.Faults;
import org.halfplane.workflow.Opening;
import org.halfplane.workflow.Paint;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Every way of bringing something onto the bench. If it fails, the work on screen stays. */
public final class Opener {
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
    private final Recents recents;
    private final Saving saving;
    private final Recovery recovery;
    private Correction correction = (file, tried, problem) -> Optional.empty();

    public Opener(Workbench bench, Dialogs dialogs) {
        this(bench, dialogs, Home.usual());
    }

    Opener(Workbench bench, Dialogs dialogs, Home home) {
        this.bench = bench;
        this.dialogs = dialogs;
        documents = new Documents(bench.workspace());
        recents = new Recents(bench, new RecentFiles(home));
        saving = new Saving(bench, dialogs, documents, recents);
        recovery = new Recovery(bench, dialogs, documents, home);
    }

    public Recents recents() {
        return recents;
    }

    public Saving saving() {
        return saving;
    }

    public Recovery recovery() {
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
        Path project = Ending.HALFPLANE.of(file) ? file.toAbsolutePath() : null;
        bench.load(
                "Open " + file.getFileName(),
                usersOwn(progress -> Opening.open(file, options, current, progress), project),
                opened -> recents.add(file),
                thrown -> fail(file, options, thrown));
    }

    private void fail(Path file, ReadOptions tried, Throwable thrown) {
        String problem = Faults.describe(thrown);
        Remedy again = new Remedy(
                "Read it differently…",
                () -> correction.ask(file, tried, problem).ifPresent(options -> open(file, options)));
        boolean mendable = thrown instanceof BadInput && Opening.isTable(file) && Files.isRegularFile(file);
        bench.messages().show(new Message(problem, true, mendable ? again : null));
    }

    /** A block copied from a spreadsheet. */
    public void paste(String text) {
        Workspace current = bench.workspace();
        bench.load("Paste a table", usersOwn(progress -> Opening.table(Source.parse(PASTED, text), current), null));
    }

    public void open(Example example) {
        bench.load("Open " + example.title(), progress -> Workspace.untrained(example.source(), example.recipe()));
    }

    public void blankCanvas() {
        bench.load("Blank canvas", usersOwn(progress -> Paint.blankCanvas(), null));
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
