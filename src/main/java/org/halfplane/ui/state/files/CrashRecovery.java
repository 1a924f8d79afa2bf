package org.halfplane.ui.state.files;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.project.Autosave;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.state.Messages.Message;
import org.halfplane.ui.state.Messages.Remedy;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved work, and offers the copy that a crash left behind. It uses the disk in the background. */
public final class CrashRecovery {
    public static final String RECOVER = "Recover";
    public static final String DISCARD = "Discard it";

    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final Messages messages;
    private final Dialogs dialogs;
    private final WorkspaceLoader loader;
    private final UserFolder home;
    private final LatestJob writer;
    private final ObjectProperty<@Nullable Autosave> found = new SimpleObjectProperty<>();
    private boolean warned;

    // Only background threads use these two, under this object's lock.
    private @Nullable Autosave own;
    private boolean closed;

    public CrashRecovery(
            WorkspaceEditor editor,
            BackgroundTasks tasks,
            Messages messages,
            Dialogs dialogs,
            WorkspaceLoader loader,
            UserFolder home) {
        this.editor = editor;
        this.tasks = tasks;
        this.messages = messages;
        this.dialogs = dialogs;
        this.loader = loader;
        this.home = home;
        writer = tasks.latestJob(this::warnOnce);
    }

    /** Brings the copy up to date, or deletes it if everything is saved. */
    public void updateCopy() {
        Workspace now = editor.workspace();
        boolean unsaved = now.isUnsaved();
        writer.submit(progress -> store(unsaved ? now : null), stored -> {});
    }

    /** Null deletes the copy. Returns whether there is now a copy. */
    private synchronized boolean store(@Nullable Workspace work) {
        if (work != null && !closed) {
            own = own == null ? Autosave.start(home) : own;
            own.write(ProjectStore.pack(work));
        } else if (own != null) {
            own.discard();
            own = null;
        }
        return own != null;
    }

    private void warnOnce(Throwable thrown) {
        if (!warned) {
            warned = true;
            String problem = "If Halfplane crashes, unsaved work will be lost. " + FaultMessage.describe(thrown);
            messages.show(new Message(problem, thrown, null));
        }
    }

    /** Looks for work that a crash left, and says so if there is any. */
    public void search() {
        tasks.latestJob(this::warnOnce).submit(progress -> Autosave.abandoned(home), this::announce);
    }

    private void announce(Optional<Autosave> left) {
        found.set(left.orElse(null));
        if (left.isPresent()) {
            Remedy recover = new Remedy("Recover…", this::offer);
            messages.show(new Message("Halfplane stopped with work that was not saved.", null, recover));
        }
    }

    public ObservableValue<Boolean> hasFound() {
        return found.isNotNull();
    }

    /** Asks whether to recover the work that was found. Until the user decides, it stays on disk. */
    public void offer() {
        Autosave left = found.get();
        if (left == null) {
            return;
        }
        String detail = "It is as it was a moment before Halfplane stopped.";
        dialogs.ask("Recover the unsaved work?", detail, RECOVER, DISCARD).ifPresent(answer -> {
            if (answer.equals(DISCARD)) {
                deleteOldCopy(left, null);
            } else {
                Job<Workspace> read = progress -> ProjectStore.unpack(left.read(progress));
                loader.load(
                        "Recover unsaved work", read, recovered -> deleteOldCopy(left, recovered), messages::report);
            }
        });
    }

    /** Recovered work is first written to this window's own copy, so that a copy exists at every moment. */
    private void deleteOldCopy(Autosave left, @Nullable Workspace recovered) {
        found.set(null);
        Job<Optional<Autosave>> job = progress -> {
            if (recovered == null || store(recovered)) {
                left.discard();
            }
            return Autosave.abandoned(home);
        };
        tasks.latestJob(this::warnOnce).submit(job, this::announce);
    }

    /** Deletes this window's copy after a normal close. It then runs {@code exit}, even if the deletion failed. */
    public void close(Runnable exit) {
        Optional<Autosave> undecided = Optional.ofNullable(found.get());
        tasks.latestJob(thrown -> exit.run()).submit(progress -> deleteForGood(undecided), stored -> exit.run());
    }

    private synchronized boolean deleteForGood(Optional<Autosave> undecided) {
        closed = true;
        undecided.ifPresent(Autosave::release);
        return store(null);
    }
}
