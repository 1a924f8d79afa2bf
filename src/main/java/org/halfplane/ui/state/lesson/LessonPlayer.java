package org.halfplane.ui.state.lesson;

import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.lesson.Lesson;
import org.halfplane.lesson.LessonFile;
import org.halfplane.lesson.LessonPage;
import org.halfplane.lesson.StepOutcome;
import org.halfplane.lesson.WindowSnapshot;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.WorkspaceLoader;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Takes the window through a lesson, and gives the user's own work back at the end. */
public final class LessonPlayer {

    /** The user's own work, which is put back when the lesson closes. */
    private record UsersWork(Workspace workspace, ActionTarget.Tab tab, Runnable restoreSettings) {}

    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final Dialogs dialogs;
    private final WorkspaceLoader loader;
    private final WindowActionTarget window;
    private final LatestJob preparing;
    private final LatestJob checking;

    private final ObjectProperty<@Nullable LessonPage> page = new SimpleObjectProperty<>();
    private @Nullable WindowSnapshot stepStart;
    private @Nullable UsersWork usersWork;

    public LessonPlayer(
            WorkspaceEditor editor,
            BackgroundTasks tasks,
            Dialogs dialogs,
            WorkspaceLoader loader,
            WindowActionTarget window) {
        this.editor = editor;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.loader = loader;
        this.window = window;
        preparing = tasks.latestJob();
        checking = tasks.latestJob();

        window.onChange(this::checkTask);
    }

    /** Null while no lesson is open. */
    public ReadOnlyObjectProperty<@Nullable LessonPage> pageProperty() {
        return page;
    }

    public void start(Lesson lesson) {
        prepareStep(lesson, 0, null);
    }

    public void chooseFile() {
        dialogs.fileToOpen("Open a lesson", Dialogs.FileKind.of("Lessons", "lesson", "txt"))
                .ifPresent(file ->
                        tasks.start("Open " + file.getFileName(), progress -> LessonFile.read(file), this::start));
    }

    /** The next step starts from the student's work if the task is done, and otherwise from the result of Show me. */
    public void next() {
        LessonPage now = page.get();
        if (now != null && now.isLast()) {
            close();
        } else if (now != null) {
            boolean isDone = now.status() == StepOutcome.Status.DONE;
            prepareStep(now.lesson(), now.index() + 1, isDone ? editor.workspace() : null);
        }
    }

    public void back() {
        moveBy(-1);
    }

    public void reset() {
        moveBy(0);
    }

    /** Goes back to the step's beginning and does its task. */
    public void showMe() {
        LessonPage now = page.get();
        WindowSnapshot start = stepStart;
        if (now != null && start != null && !isAnotherTableOpen()) {
            loader.show("Show me", start.workspace(), () -> window.show(now.step()));
        }
    }

    /** Puts the user's work back, unless they have opened another table meanwhile. Undo reverses it. */
    public void close() {
        preparing.cancel();
        checking.cancel();
        UsersWork own = usersWork;
        boolean away = isAnotherTableOpen();
        usersWork = null;
        stepStart = null;
        page.set(null);
        if (own != null) {
            own.restoreSettings().run();
            if (!away) {
                loader.show("Close the lesson", own.workspace(), () -> window.open(own.tab()));
            }
        }
    }

    private void moveBy(int by) {
        LessonPage now = page.get();
        if (now != null) {
            prepareStep(now.lesson(), Math.max(0, now.index() + by), null);
        }
    }

    private boolean isAnotherTableOpen() {
        return stepStart == null
                || stepStart.workspace().table() != editor.workspace().table();
    }

    private void prepareStep(Lesson lesson, int index, @Nullable Workspace studentsWork) {
        record Ready(WindowSnapshot stepStart, LessonPage page) {}
        Job<Ready> prepare = progress -> {
            Workspace setUp = lesson.setUp(index, studentsWork, progress);
            boolean continues = studentsWork != null && studentsWork.document() == setUp.document();
            WindowSnapshot start = WindowSnapshot.of(continues ? setUp : setUp.asNewDocument(false));
            return new Ready(start, LessonPage.begin(lesson, index, start));
        };
        preparing.replace(prepare, ready -> begin(ready.stepStart(), ready.page()));
    }

    private void begin(WindowSnapshot start, LessonPage first) {
        // A table that the user opened during the lesson becomes the work to come back to.
        UsersWork own = usersWork != null && !isAnotherTableOpen() ? usersWork : currentWork();
        loader.show("Lesson step", start.workspace(), () -> {
            usersWork = own;
            checking.cancel();
            stepStart = null;
            LessonPage before = page.get();
            window.setUp(first.step(), before == null || !before.lesson().equals(first.lesson()));
            stepStart = start;
            page.set(first);
            checkTask();
        });
    }

    private UsersWork currentWork() {
        Runnable restoreSettings = usersWork == null ? window.rememberSettings() : usersWork.restoreSettings();
        return new UsersWork(editor.workspace(), window.tab(), restoreSettings);
    }

    private void checkTask() {
        LessonPage asked = page.get();
        WindowSnapshot start = stepStart;
        if (asked != null && start != null) {
            WindowSnapshot now = window.snapshot();
            // Apply the outcome to the page as it is by then, since an earlier check may have marked the task done.
            checking.submit(
                    progress -> StepOutcome.of(asked.step(), now, start),
                    outcome -> page.set(Objects.requireNonNull(page.get()).with(outcome)));
        }
    }
}
