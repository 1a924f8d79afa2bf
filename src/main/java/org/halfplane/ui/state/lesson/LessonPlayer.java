package org.halfplane.ui.state.lesson;

import java.nio.file.Path;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.halfplane.lesson.Lesson;
import org.halfplane.lesson.LessonFile;
import org.halfplane.lesson.LessonPage;
import org.halfplane.lesson.StepOutcome;
import org.halfplane.lesson.WindowSnapshot;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Takes the workbench through a lesson, and gives the user's own work back at the end. */
public final class LessonPlayer {

    private final Workbench bench;
    private final WindowActionTarget stage;
    private final LatestJob preparing;
    private final LatestJob judging;

    private final ObjectProperty<@Nullable LessonPage> page = new SimpleObjectProperty<>();
    private @Nullable WindowSnapshot began;
    private @Nullable WorkBeforeLesson aside;

    public LessonPlayer(Workbench bench) {
        this.bench = bench;
        stage = new WindowActionTarget(bench);
        preparing = new LatestJob(bench.threads(), bench.messages()::report);
        judging = new LatestJob(bench.threads(), bench.messages()::report);

        bench.workspaceProperty().subscribe((was, is) -> judge());
        bench.display().tabProperty().subscribe((was, is) -> judge());
        bench.hoveredNode().subscribe((was, is) -> judge());
        bench.training().stateProperty().subscribe((was, is) -> judge());
    }

    /** Null while no lesson is open. */
    public ReadOnlyObjectProperty<@Nullable LessonPage> pageProperty() {
        return page;
    }

    public void start(Lesson lesson) {
        enter(lesson, 0, null);
    }

    public void open(Path file) {
        bench.work("Open " + file.getFileName(), progress -> LessonFile.read(file), this::start);
    }

    /** Goes on from the student's work if the task is done, and otherwise as if Show me had been pressed. */
    public void next() {
        LessonPage now = page.get();
        if (now != null && now.isLast()) {
            close();
        } else if (now != null) {
            enter(now.lesson(), now.index() + 1, now.status() == StepOutcome.Status.DONE ? bench.workspace() : null);
        }
    }

    public void back() {
        turn(-1);
    }

    public void reset() {
        turn(0);
    }

    /** Does the task from the step's beginning, through the verbs that the controls call. */
    public void showMe() {
        LessonPage now = page.get();
        WindowSnapshot start = began;
        if (now != null && start != null && !isAway()) {
            replace("Show me", start.workspace(), () -> stage.show(now.step()));
        }
    }

    /** Undo then leads back to the lesson's last workspace. A table that the user has since opened stays open. */
    public void close() {
        preparing.cancel();
        judging.cancel();
        WorkBeforeLesson own = aside;
        boolean away = isAway();
        aside = null;
        began = null;
        page.set(null);
        if (own != null) {
            own.restoreSettings(bench);
            if (!away) {
                replace(
                        "Close the lesson",
                        own.workspace(),
                        () -> bench.display().tabProperty().set(own.tab()));
            }
        }
    }

    private void turn(int by) {
        LessonPage now = page.get();
        if (now != null) {
            enter(now.lesson(), Math.max(0, now.index() + by), null);
        }
    }

    private boolean isAway() {
        return began == null || began.workspace().table() != bench.workspace().table();
    }

    private void enter(Lesson lesson, int index, @Nullable Workspace carried) {
        record Ready(WindowSnapshot began, LessonPage page) {}
        preparing.replace(
                progress -> {
                    WindowSnapshot start = WindowSnapshot.of(lesson.setUp(index, carried, progress));
                    return new Ready(start, LessonPage.begin(lesson, index, start));
                },
                ready -> begin(ready.began(), ready.page()));
    }

    private void begin(WindowSnapshot start, LessonPage first) {
        WorkBeforeLesson own = aside == null ? WorkBeforeLesson.of(bench) : isAway() ? aside.withWorkOf(bench) : aside;
        replace("Lesson step", start.workspace(), () -> {
            aside = own;
            judging.cancel();
            began = null;
            LessonPage before = page.get();
            stage.setUp(first.step(), before == null || !before.lesson().equals(first.lesson()));
            began = start;
            page.set(first);
            judge();
        });
    }

    /** Another table is loaded, not edited in, or Save would take it for the user's project and write it there. */
    private void replace(String name, Workspace next, Runnable then) {
        if (next.table() != bench.workspace().table()) {
            bench.load(name, progress -> next, loaded -> then.run(), bench.messages()::report);
            return;
        }
        bench.training().stop();
        bench.messages().clear();
        bench.edit(name, now -> next);
        then.run();
    }

    private void judge() {
        LessonPage asked = page.get();
        WindowSnapshot start = began;
        if (asked != null && start != null) {
            WindowSnapshot now = stage.moment();
            // The result is laid over the page as it is by then, which an earlier job may have concluded.
            judging.follow(
                    progress -> StepOutcome.of(asked.step(), now, start),
                    outcome -> page.set(Objects.requireNonNull(page.get()).with(outcome)));
        }
    }
}
