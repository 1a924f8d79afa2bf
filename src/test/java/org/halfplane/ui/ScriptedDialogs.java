package org.halfplane.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.ui.state.Dialogs;

/** Answers from three queues, and cancels when they are empty. */
public record ScriptedDialogs(Queue<Path> files, Queue<String> answers, Queue<ReadOptions> readings)
        implements Dialogs {
    public ScriptedDialogs() {
        this(new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>());
    }

    @Override
    public Optional<Path> fileToOpen(String title, FileKind... kinds) {
        return Optional.ofNullable(files.poll());
    }

    @Override
    public Optional<Path> fileToSave(String title, String suggestedName, FileKind... kinds) {
        return Optional.ofNullable(files.poll());
    }

    @Override
    public Optional<String> ask(String question, String detail, String... offered) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<ReadOptions> howToRead(Path file, ReadOptions tried, String problem) {
        return Optional.ofNullable(readings.poll());
    }
}
