package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Network;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.jspecify.annotations.Nullable;

/**
 * Which piece of work each workspace belongs to, and whether it is saved. Undo can bring back work that was left, so
 * its project file is found by its table: Save never writes one piece of work over another's file.
 */
final class Documents {
    /** One piece of work, through all its edits. Used on the JavaFX thread once it is shown. */
    static final class Document {
        @Nullable
        Path file;

        /** Examples and lessons are there to be played with, and are left without a question. */
        boolean isUsersOwn;

        private @Nullable Choices saved;
    }

    /** One state of a document's table. It does not hold the table, which can then be forgotten. */
    private static final class Edition {
        final Document document;

        Edition(Document document) {
            this.document = document;
        }
    }

    /** What the user decided. A trained network follows from it, so a fit that finishes is not a change. */
    private record Choices(
            Edition table,
            Recipe recipe,
            double cut,
            @Nullable Network byHand) {}

    private final Map<Table, Edition> editions = new WeakHashMap<>();
    private Document current;
    private boolean painting;

    Documents(Workspace first) {
        current = begin(first, null, false);
    }

    /** New work, with nothing to save yet. Any thread may call it. */
    synchronized Document begin(Workspace opened, @Nullable Path file, boolean isUsersOwn) {
        Document document = new Document();
        document.file = file;
        document.isUsersOwn = isUsersOwn;
        editions.put(opened.table(), new Edition(document));
        document.saved = choices(opened);
        return document;
    }

    /** The work that something loaded belongs to. */
    synchronized Document ofLoaded(Workspace loaded, Workspace now) {
        return editions.containsKey(loaded.table()) || isRevision(loaded.source(), now.source())
                ? edition(loaded).document
                : begin(loaded, null, false);
    }

    /** Whether it is the same table read in another way, or with a file added. An example may share a table's name. */
    private static boolean isRevision(TableSource loaded, TableSource now) {
        String name = now.table().name();
        return !Collections.disjoint(loaded.files(), now.files())
                || (loaded.table().name().equals(name)
                        && (!loaded.files().isEmpty() || name.equals(OpenActions.PASTED)));
    }

    /**
     * The work that is on screen. A table that is new here is an edit of the one before, unless it is the copy that
     * painting starts, which lacks the other columns and the rows that were left out.
     */
    synchronized Document ofShown(Workspace shown) {
        boolean wasPainting = painting;
        painting = Painting.isPainting(shown.table());
        if (painting && !wasPainting && !editions.containsKey(shown.table())) {
            begin(shown, null, current.isUsersOwn).saved = null;
        }
        current = edition(shown).document;
        return current;
    }

    synchronized boolean isUnsaved(Workspace workspace) {
        return !choices(workspace).equals(edition(workspace).document.saved);
    }

    synchronized void markSaved(Workspace workspace, Path file) {
        for (Edition other : editions.values()) {
            other.document.saved = file.equals(other.document.file) ? null : other.document.saved;
        }
        Document document = edition(workspace).document;
        document.file = file;
        document.isUsersOwn = true;
        document.saved = choices(workspace);
    }

    /** Work that is in no file. */
    synchronized void beginUnsaved(Workspace recovered) {
        begin(recovered, null, true).saved = null;
    }

    private Edition edition(Workspace workspace) {
        return editions.computeIfAbsent(workspace.table(), table -> new Edition(current));
    }

    private Choices choices(Workspace workspace) {
        Network byHand = workspace.byHand() ? workspace.model().network() : null;
        return new Choices(
                edition(workspace), workspace.recipe(), workspace.model().cut(), byHand);
    }
}
