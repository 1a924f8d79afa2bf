package org.halfplane.ui.state.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.halfplane.io.write.OutputFile;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Dialogs.FileKind;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.state.Messages.Message;
import org.halfplane.ui.state.Messages.Remedy;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.BackgroundTasks.Task;
import org.halfplane.ui.state.jobs.Job;
import org.jspecify.annotations.Nullable;

/** Every file that the user asks for is written here: in the background, one at a time, and in the order asked. */
public final class FileWrites {
    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final Messages messages;
    private final Dialogs dialogs;
    private final List<Task> queue = new ArrayList<>();
    private @Nullable Runnable whenFinished;

    /** Whether a write has failed since the user last asked for one. */
    private boolean hasFailed;

    public FileWrites(WorkspaceEditor editor, BackgroundTasks tasks, Messages messages, Dialogs dialogs) {
        this.editor = editor;
        this.tasks = tasks;
        this.messages = messages;
        this.dialogs = dialogs;
    }

    /**
     * Asks for a file, writes it, and says that it was saved. Returns whether a file was chosen.
     *
     * @param write returns any notes for the user
     */
    boolean askAndWrite(
            String title,
            String stem,
            Function<OutputFile, List<String>> write,
            Consumer<Path> written,
            FileKind... kinds) {
        List<Path> inputs = editor.workspace().source().files();
        Optional<Path> chosen =
                dialogs.fileToSave(title, stem + "." + kinds[0].endings().get(0), kinds);
        chosen.ifPresent(file -> {
            Consumer<List<String>> done = notes -> {
                announce(file, notes);
                written.accept(file);
            };
            start(file, progress -> write.apply(new OutputFile(file, inputs, progress)), done, messages::report);
        });
        return chosen.isPresent();
    }

    /** The job starts once every earlier write has delivered its result. */
    <T> void start(Path file, Job<T> job, Consumer<T> done, Consumer<Throwable> failed) {
        // A write that the user asks for after seeing a failure may replace its message.
        hasFailed = false;
        queue.add(tasks.add(
                "Save " + file.getFileName(),
                job,
                result -> finish(() -> done.accept(result)),
                thrown -> finish(() -> {
                    hasFailed = true;
                    whenFinished = null;
                    failed.accept(thrown);
                }),
                () -> finish(() -> tell("Saving was cancelled, so " + file.getFileName() + " was not written."))));
        startNext();
    }

    void announce(Path file, List<String> notes) {
        tell(("Saved " + file.getFileName() + ". " + String.join(" ", notes)).strip());
    }

    /** Runs the action once nothing is being written, or never if a write fails. The user sees why it has to wait. */
    void beforeClosing(Runnable close) {
        whenFinished = close;
        if (queue.stream().anyMatch(tasks.running()::contains)) {
            Remedy cancel = new Remedy("Cancel saving", this::cancelAll);
            messages.show(new Message("The window will close when saving has finished.", null, cancel));
        }
        startNext();
    }

    /** Newest first, so that cancelling one does not start the next. */
    private void cancelAll() {
        List<Task> all = new ArrayList<>(queue);
        Collections.reverse(all);
        all.forEach(Task::cancel);
    }

    /** Leaves the message alone while it explains a failure, or why the window has not closed. */
    private void tell(String text) {
        if (!hasFailed && (whenFinished == null || queue.size() == 1)) {
            messages.tell(text);
        }
    }

    private void finish(Runnable outcome) {
        try {
            outcome.run();
        } finally {
            startNext();
        }
    }

    private void startNext() {
        queue.retainAll(tasks.running());
        Runnable waiting = whenFinished;
        if (!queue.isEmpty()) {
            queue.get(0).start();
            return;
        }
        whenFinished = null;
        if (waiting != null) {
            waiting.run();
        }
    }
}
