package org.halfplane.workflow;

import java.util.Optional;
import org.halfplane.data.Table;
import org.halfplane.io.project.FileStamp;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * One piece of work through all its edits: its project file, and what was last saved there. Every workspace in the undo
 * history points to its document, so Save never writes one piece of work over another's file. Once a document is on
 * screen, only the JavaFX thread changes it.
 */
public final class Document {
    /** Everything whose change makes the work unsaved. The view is saved too, but is not worth a question. */
    private record Content(Table table, Recipe recipe, Model model, boolean byHand) {
        Content(Workspace workspace) {
            this(workspace.table(), workspace.recipe(), workspace.model(), workspace.byHand());
        }
    }

    private volatile @Nullable FileStamp stamp;
    private @Nullable Content saved;
    private boolean isUsersOwn;
    private boolean awaitsFirstFit;

    /** Work that is not saved anywhere. */
    public Document(boolean isUsersOwn) {
        this.isUsersOwn = isUsersOwn;
    }

    /** Work that has just been opened, so that there is nothing to save yet. */
    Document(Workspace opened, boolean isUsersOwn) {
        this(isUsersOwn);
        saved = new Content(opened);
        awaitsFirstFit = opened.isUntrained();
    }

    /** The project file as it was when it was opened or last saved. Any thread may call this. */
    public Optional<FileStamp> stamp() {
        return Optional.ofNullable(stamp);
    }

    /** False for an example or a lesson, which other work may replace without a question. */
    public boolean isUsersOwn() {
        return isUsersOwn;
    }

    boolean differsFrom(Workspace workspace) {
        return !new Content(workspace).equals(saved);
    }

    /** The first fit of a newly opened table is not a change, since opening the table again repeats it. */
    public void followFirstFit(Workspace before, Workspace after) {
        if (awaitsFirstFit && !differsFrom(before)) {
            saved = new Content(after);
            awaitsFirstFit = !after.trace().isComplete();
        }
    }

    /** Records that this workspace, which is one of this document's, is what the file now holds. */
    public void markSaved(Workspace written, FileStamp file) {
        stamp = file;
        saved = new Content(written);
        isUsersOwn = true;
        awaitsFirstFit = false;
    }

    /** If that write put other contents in this document's file, the work is no longer saved anywhere. */
    public void noteWrite(FileStamp file) {
        if (isReplacedBy(file)) {
            markUnsaved();
        }
    }

    public boolean isReplacedBy(FileStamp file) {
        return stamp().filter(own -> own.file().equals(file.file()) && !own.equals(file))
                .isPresent();
    }

    /** Records that the file no longer holds this work. */
    public void markUnsaved() {
        saved = null;
    }
}
