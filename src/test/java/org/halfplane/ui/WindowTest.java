package org.halfplane.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.MainView;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The whole window on the trained triangle, with real threads. A CSS warning or a fault of the product's own fails the test. */
public abstract class WindowTest extends ApplicationTest {
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    protected final ScriptedDialogs dialogs = new ScriptedDialogs();

    /** What the file choosers will answer, in order. They are cancelled when it is empty. */
    protected final Queue<Path> files = dialogs.files();

    /** The same for questions. */
    protected final Queue<String> answers = dialogs.answers();

    protected WindowState app;
    protected MainView view;

    private final CountedThreads jobs = new CountedThreads(Platform::runLater);
    private final List<String> faults = new CopyOnWriteArrayList<>();
    private final Handler warnings = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (!entry.getMessage().startsWith("Unsupported JavaFX configuration")) {
                faults.add(entry.getMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @Override
    public void start(Stage stage) {
        JAVAFX.addHandler(warnings);
        app = new WindowState(
                Workspace.untrained(Example.TRIANGLE.source(), Example.TRIANGLE.recipe()),
                jobs.threads(),
                dialogs,
                UserFolder.usual());
        app.messages.currentProperty().subscribe(message -> {
            if (message != null && message.cause() != null && FaultMessage.isDefect(message.cause())) {
                faults.add(message.text());
            }
        });

        view = new MainView(app);
        view.attach(stage, new Scene(view, 1280, 800), () -> {});
        stage.setX(0);
        stage.setY(0);
        stage.show();
    }

    /** Waits until no job is under way and every figure is drawn. A paused fit counts as at rest. */
    @BeforeEach
    protected void settle() {
        AtomicInteger calm = new AtomicInteger();
        await(() -> {
            view.applyCss();
            view.layout();
            int resting = app.training.stateProperty().get() == TrainingControl.State.PAUSED ? 1 : 0;
            calm.set(jobs.outstanding() <= resting ? calm.get() + 1 : 0);
            return calm.get() >= 2;
        });
    }

    /** The condition is tested on the JavaFX thread. */
    protected void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(120, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("The window never got there", e);
        }
    }

    protected <T> T read(Callable<T> value) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(value));
    }

    /** Acts on the JavaFX thread, and settles. */
    protected void act(Runnable action) {
        interact(action);
        settle();
    }

    protected void click(String query) {
        clickOn(query);
        settle();
    }

    /** Replaces a field's text and presses Enter. */
    protected void enter(String query, String text) {
        TextField field = find(query);
        interact(() -> {
            field.requestFocus();
            field.setText(text);
        });
        push(KeyCode.ENTER);
        settle();
    }

    protected <N extends Node> N find(String query) {
        return lookup(query).query();
    }

    protected String text(String query) {
        return read(() -> this.<Labeled>find(query).getText());
    }

    protected Workspace workspace() {
        return read(app.editor::workspace);
    }

    @AfterEach
    void nothingWentWrong() {
        interact(app.training::stop);
        JAVAFX.removeHandler(warnings);
        assertThat(faults).isEmpty();
    }
}
