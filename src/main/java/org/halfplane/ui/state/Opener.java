package org.halfplane.ui.state;

import java.nio.file.Path;
import org.halfplane.io.Source;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.workflow.Example;
import org.halfplane.workflow.Opening;
import org.halfplane.workflow.Paint;
import org.halfplane.workflow.Workspace;

/** Every way of bringing something onto the bench. If it fails, the work on screen stays. */
public final class Opener {
    private static final FileKind EVERYTHING =
            FileKind.of("Tables, models and projects", "csv", "tsv", "txt", "dat", "data", "xlsx", "json", "halfplane");

    private final Workbench bench;
    private final Dialogs dialogs;

    public Opener(Workbench bench, Dialogs dialogs) {
        this.bench = bench;
        this.dialogs = dialogs;
    }

    public void choose() {
        dialogs.fileToOpen("Open", EVERYTHING).ifPresent(this::open);
    }

    public void open(Path file) {
        Workspace current = bench.workspace();
        bench.load("Open " + file.getFileName(), progress -> Opening.open(file, current, progress));
    }

    /** A block copied from a spreadsheet. */
    public void paste(String text) {
        Workspace current = bench.workspace();
        bench.load("Paste a table", progress -> Opening.table(Source.parse("pasted table", text), current));
    }

    public void open(Example example) {
        bench.load("Open " + example.title(), progress -> Workspace.untrained(example.source(), example.recipe()));
    }

    public void blankCanvas() {
        bench.load("Blank canvas", progress -> Paint.blankCanvas());
    }
}
