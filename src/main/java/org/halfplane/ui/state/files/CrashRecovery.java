package org.halfplane.ui.state.files;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.project.Autosave;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Messages.Message;
import org.halfplane.ui.state.Messages.Remedy;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved work, and offers the copy that a crash left behind. */
public final class CrashRecovery {
    public static final String RECOVER = "Recover";
    public static final String DISCARD = "Discard it";

    private final Workbench bench;
    private final Dialogs dialogs;
    private final Documents documents;
    private final UserFolder home;
    private final LatestJob writer;
    private final ObjectProperty<@Nullable Autosave> found = new SimpleObjectProperty<>();
    private boolean warned;

    /** These two are shared with the writing thread, under this object's lock. */
    private @Nullable Autosave own;

    private boolean closed;

    CrashRecovery(Workbench bench, Dialogs dialogs, Documents documents, UserFolder home) {
        this.bench = bench;
        this.dialogs = dialogs;
        this.documents = documents;
        this.home = home;
        writer = new LatestJob(bench.threads(), this::warnOnce);
    }

    /** Brings the copy up to date in the background, or deletes it if everything is saved. */
    public void keep() {
        Workspace now = bench.workspace();
        boolean unsaved = documents.isUnsaved(now);
        writer.follow(progress -> store(unsaved ? now : null), stored -> {});
    }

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
            bench.messages()
                    .show(new Message(
                            "Unsaved work could not be recovered after a crash. " + FaultMessage.describe(thrown),
                            true,
                            null));
        }
    }

    /** Looks for work that a crash left, and says so if there is any. */
    public void look() {
        new LatestJob(bench.threads(), this::warnOnce).follow(progress -> Autosave.abandoned(home), this::announce);
    }

    private void announce(Optional<Autosave> left) {
        found.set(left.orElse(null));
        if (left.isPresent()) {
            bench.messages()
                    .show(new Message(
                            "Halfplane stopped with work that was not saved.",
                            false,
                            new Remedy("Recover…", this::offer)));
        }
    }

    public ObservableValue<Boolean> hasFound() {
        return found.isNotNull();
    }

    /** Until the user decides, the work stays on disk for the next start. */
    public void offer() {
        Autosave left = found.get();
        if (left == null) {
            return;
        }
        String detail = "It is as it was a moment before Halfplane stopped.";
        dialogs.ask("Recover the unsaved work?", detail, RECOVER, DISCARD).ifPresent(answer -> {
            if (answer.equals(DISCARD)) {
                letGo(left, null);
                return;
            }
            Job<Workspace> reading = progress -> {
                Workspace recovered = ProjectStore.unpack(left.read(progress));
                documents.beginUnsaved(recovered);
                return recovered;
            };
            bench.load("Recover unsaved work", reading, recovered -> letGo(left, recovered), bench.messages()::report);
        });
    }

    /** Work that was recovered gets a copy of this window's own before the old one goes. */
    private void letGo(Autosave left, @Nullable Workspace recovered) {
        found.set(null);
        Job<Optional<Autosave>> job = progress -> {
            if (recovered == null || store(recovered)) {
                left.discard();
            }
            return Autosave.abandoned(home);
        };
        new LatestJob(bench.threads(), this::warnOnce).follow(job, this::announce);
    }

    /** The window has closed as the user wished, so there is nothing to recover. */
    public synchronized void close() {
        closed = true;
        store(null);
        Optional.ofNullable(found.get()).ifPresent(Autosave::release);
    }
}
