package org.halfplane.ui.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.net.Network;
import org.halfplane.plot.ViewSettings;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Document;
import org.halfplane.workflow.UndoHistory;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.fit.WatchedFit;

/** The current workspace. Every change goes through this class, which keeps the undo history. JavaFX thread only. */
public final class WorkspaceEditor {
    public enum Cause {
        EDIT,
        UNDO_OR_REDO,
        LOAD
    }

    /** A change that the user made. The progress of a fit and a change of view are not among them. */
    public record Change(Cause cause, Workspace before, Workspace after) {}

    private final Messages messages;
    private final ObjectProperty<Workspace> workspace;
    private final UndoHistory history = new UndoHistory(Runtime.getRuntime().maxMemory() / 8);
    private final StringProperty undoName = new SimpleStringProperty("");
    private final StringProperty redoName = new SimpleStringProperty("");
    private final List<Consumer<Change>> listeners = new ArrayList<>();

    /** The name of the drag under way, whose changes are undone together. */
    private String dragName = "";

    WorkspaceEditor(Workspace first, Messages messages) {
        this.messages = messages;
        workspace = new SimpleObjectProperty<>(first);
    }

    public Workspace workspace() {
        return workspace.get();
    }

    /** The network on screen. */
    public Network network() {
        return workspace().model().network();
    }

    /** It changes at every frame of training and of a drag, so listen to a part of it with {@link #watch}. */
    public ReadOnlyObjectProperty<Workspace> workspaceProperty() {
        return workspace;
    }

    /** Calls the listener now, and whenever that part of the workspace is no longer equal to what it was. */
    public <T> void watch(Function<Workspace, T> part, Consumer<T> listener) {
        workspace.map(part).subscribe(listener);
    }

    /** The listener is called after the workspace has changed. */
    public void onUserChange(Consumer<Change> listener) {
        listeners.add(listener);
    }

    /** Makes a quick change that can be undone. A {@link BadInput} becomes a message and changes nothing. */
    public void edit(String name, UnaryOperator<Workspace> change) {
        endDrag();
        drag(name, change);
        endDrag();
    }

    /** Like {@link #edit}, but all the changes under one name until {@link #endDrag} are undone together. */
    public void drag(String name, UnaryOperator<Workspace> change) {
        Workspace after;
        try {
            after = change.apply(workspace());
        } catch (BadInput refused) {
            messages.report(refused);
            return;
        }
        if (!after.equals(workspace())) {
            if (!name.equals(dragName)) {
                checkpoint(name);
                dragName = name;
            }
            apply(Cause.EDIT, after);
        }
    }

    /** For a slider: the drag ends with this change if {@code isLast}. */
    public void drag(String name, UnaryOperator<Workspace> change, boolean isLast) {
        drag(name, change);
        if (isLast) {
            endDrag();
        }
    }

    public void endDrag() {
        dragName = "";
    }

    public void changeRecipe(String name, UnaryOperator<Recipe> change) {
        edit(name, now -> now.withRecipe(change.apply(now.recipe())));
    }

    public <T> void set(Setting<T> setting, T value) {
        changeRecipe(setting.title(), recipe -> recipe.with(setting, value));
    }

    /** A change of view that can be undone, such as a choice of axes. */
    public void editView(String name, UnaryOperator<ViewSettings> change) {
        edit(name, now -> now.withView(change.apply(now.view())));
    }

    /** Changes the view, such as its zoom, without adding to the undo history. */
    public void changeView(UnaryOperator<ViewSettings> change) {
        workspace.set(workspace().withView(change.apply(workspace().view())));
    }

    /** Shows a fit's progress or its result, without adding to the undo history. */
    public void showFit(WatchedFit.Snapshot snapshot) {
        Workspace next = workspace().withFit(snapshot);
        next.document().followFirstFit(workspace(), next);
        workspace.set(next);
    }

    /** Replaces the whole workspace. Call it through {@code WorkspaceLoader}, which asks about unsaved work. */
    public void replace(String name, Workspace next) {
        if (!next.equals(workspace())) {
            checkpoint(name);
        }
        apply(Cause.LOAD, next);
    }

    /** Makes the current workspace the one that the next undo returns to. */
    public void checkpoint(String name) {
        history.remember(name, workspace());
        afterHistoryChange();
    }

    public void undo() {
        history.undo(workspace()).ifPresent(other -> apply(Cause.UNDO_OR_REDO, other));
        afterHistoryChange();
    }

    public void redo() {
        history.redo(workspace()).ifPresent(other -> apply(Cause.UNDO_OR_REDO, other));
        afterHistoryChange();
    }

    /** Empty when there is nothing to undo. */
    public ReadOnlyStringProperty undoNameProperty() {
        return undoName;
    }

    public ReadOnlyStringProperty redoNameProperty() {
        return redoName;
    }

    /** The current document, and every other that undo or redo can bring back. */
    public Stream<Document> documents() {
        return Stream.concat(Stream.of(workspace()), history.workspaces()).map(Workspace::document);
    }

    private void apply(Cause cause, Workspace after) {
        Change change = new Change(cause, workspace(), after);
        workspace.set(after);
        listeners.forEach(listener -> listener.accept(change));
    }

    private void afterHistoryChange() {
        endDrag();
        undoName.set(history.undoName());
        redoName.set(history.redoName());
    }
}
