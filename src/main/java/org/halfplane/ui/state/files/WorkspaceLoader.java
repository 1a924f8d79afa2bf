package org.halfplane.ui.state.files;

import java.util.function.Consumer;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.workflow.Document;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Replaces the workspace with another, after asking about any unsaved work that would be left. Undo reverses it. */
public final class WorkspaceLoader {
    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final Messages messages;
    private final SaveActions saving;
    private BackgroundTasks.@Nullable Task loading;

    public WorkspaceLoader(WorkspaceEditor editor, BackgroundTasks tasks, Messages messages, SaveActions saving) {
        this.editor = editor;
        this.tasks = tasks;
        this.messages = messages;
        this.saving = saving;
    }

    /** Makes the workspace in the background and shows it. A failure becomes a message and changes nothing. */
    public void load(String name, Job<Workspace> job) {
        load(name, job, loaded -> {}, messages::report);
    }

    /** It cancels any earlier load. {@code shown} is not called if the user decides to keep the current work. */
    public void load(String name, Job<Workspace> job, Consumer<Workspace> shown, Consumer<Throwable> failed) {
        cancel();
        int earlierSaves = saving.savedFiles().size();
        Consumer<Workspace> done = loaded -> afterAsking(loaded, () -> {
            // A save since the load began may have replaced the very file that it read.
            if (saving.savedFiles().stream().skip(earlierSaves).anyMatch(loaded.document()::isReplacedBy)) {
                load(name, job, shown, failed);
            } else {
                replace(name, loaded, () -> shown.accept(loaded));
            }
        });
        loading = tasks.add(name, job, done, failed, () -> {});
        loading.start();
    }

    public void show(String name, Workspace next, Runnable shown) {
        afterAsking(next, () -> replace(name, next, shown));
    }

    private void replace(String name, Workspace next, Runnable shown) {
        messages.clear();
        editor.replace(name, next);
        shown.run();
    }

    private void afterAsking(Workspace next, Runnable replace) {
        cancel();
        Document current = editor.workspace().document();
        if (next.document() != current && current.isUsersOwn()) {
            saving.beforeLeaving(replace);
        } else {
            replace.run();
        }
    }

    private void cancel() {
        if (loading != null) {
            loading.cancel();
            loading = null;
        }
    }
}
