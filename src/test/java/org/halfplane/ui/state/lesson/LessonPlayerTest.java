package org.halfplane.ui.state.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.halfplane.lesson.Claim;
import org.halfplane.lesson.Lesson;
import org.halfplane.lesson.LessonFile;
import org.halfplane.lesson.LessonPage;
import org.halfplane.lesson.StepOutcome.Status;
import org.halfplane.lesson.WindowSnapshot;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.ui.Windows;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.DrawnLine;
import org.halfplane.workflow.edit.HandEdits;
import org.halfplane.workflow.examples.Example;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Plays lessons on a real window state with background threads. The test's own thread stands in for JavaFX's. */
class LessonPlayerTest {
    private static final List<Lesson> LESSONS = LessonFile.bundled();
    private static final JobThreads POOL = JobThreads.around(Runnable::run);

    private final BlockingQueue<Runnable> arrivals = new LinkedBlockingQueue<>();
    private final AtomicInteger jobs = new AtomicInteger();
    private final Workspace own = HandEdits.blank(Workspace.untrained(Example.MOONS.source(), Example.MOONS.recipe()));
    private final WindowState app = Windows.state(own, new JobThreads(this::inBackground, arrivals::add));
    private final LessonPlayer player = app.lessons;

    LessonPlayerTest() {
        // Lessons slow backpropagation down to be watched.
        var speed = app.training.speedProperty(TrainingMethod.BACKPROP);
        speed.addListener((value, was, is) -> speed.set(Double.POSITIVE_INFINITY));
    }

    private void inBackground(Runnable job) {
        jobs.incrementAndGet();
        POOL.background().execute(() -> {
            job.run();
            arrivals.add(jobs::decrementAndGet);
        });
    }

    private void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Runnable next = arrivals.poll(2, TimeUnit.MINUTES);
            assertThat(next).as("waiting at %s", player.pageProperty().get()).isNotNull();
            next.run();
        }
    }

    /** A paused fit never ends, so one that has taken its step counts as at rest. */
    private LessonPage after(Runnable action) throws InterruptedException {
        action.run();
        until(() -> jobs.get() == 0
                || (jobs.get() == 1
                        && app.training.stateProperty().get() == TrainingControl.State.PAUSED
                        && app.editor.workspace().trace().steps().size() == 2
                        && player.pageProperty().get().isPassed()));
        assertThat(app.messages.currentProperty().get()).isNull();
        return player.pageProperty().get();
    }

    @AfterEach
    void stop() {
        app.training.stop();
    }

    private LessonPage play(LessonPage page) throws InterruptedException {
        String where = page.lesson().title() + ": " + page.step().title();
        WindowSnapshot began = WindowSnapshot.of(app.editor.workspace());
        assertThat(page.step().given()).as(where).allMatch(claim -> Claim.allHold(List.of(claim), began, began));
        LessonPage done = page;
        if (!page.task().isEmpty()) {
            assertThat(page.status()).as(where + ", before the task").isEqualTo(Status.WAITING);
            done = after(player::showMe);
            WindowSnapshot now = WindowSnapshot.of(app.editor.workspace());
            assertThat(page.step().check())
                    .as("%s, which would say: %s", where, now.fill(page.step().then(), began))
                    .allMatch(claim -> Claim.allHold(List.of(claim), now, began));
            assertThat(done.status()).as("%s, at %s", where, done.outcome()).isEqualTo(Status.DONE);
            assertThat(done.conclusion()).as(where).isNotEmpty().isNotEqualTo(LessonPage.DIFFERENT);
        }
        assertThat(done.text() + done.task() + done.conclusion()).as(where).doesNotContain("{", "–", "no short rule");
        return done;
    }

    @TestFactory
    Stream<DynamicTest> everyLessonPlaysToItsEndWithEveryClaimTrue() {
        assertThat(LESSONS).hasSize(8);
        return LESSONS.stream()
                .map(lesson -> DynamicTest.dynamicTest(lesson.title(), () -> {
                    after(() -> player.start(lesson));
                    for (int index = 0; index < lesson.steps().size(); index++) {
                        LessonPage page = player.pageProperty().get();
                        assertThat(page.index()).isEqualTo(index);
                        play(page);
                        app.training.stop();
                        after(player::next);
                    }
                    assertThat(player.pageProperty().get()).isNull();
                    assertThat(app.editor.workspace()).isSameAs(own);
                }));
    }

    @Test
    void aStepCarriesOnFromTheStudentsOwnWorkOrFromTheLessonsIfItIsSkipped() throws InterruptedException {
        after(() -> player.start(LESSONS.get(2)));
        after(player::next);
        after(player::next);
        assertThat(after(() -> app.editor.edit("Draw", now -> HandEdits.add(now, new DrawnLine(0, 5, 10, 5))))
                        .status())
                .isEqualTo(Status.WAITING);
        LessonPage drawn =
                after(() -> app.editor.edit("Move", now -> HandEdits.move(now, 0, new DrawnLine(4.8, 8.6, 1, 2))));
        assertThat(drawn.status()).isEqualTo(Status.DONE);
        Workspace students = app.editor.workspace();
        after(player::next);
        assertThat(app.editor.workspace().model()).isEqualTo(students.model());

        assertThat(play(after(player::next)).conclusion()).contains("H1 AND H2 AND H3");
        assertThat(app.editor.workspace().model().network().weight(0, 2))
                .isNotEqualTo(students.model().network().weight(0, 2));
    }

    @Test
    void aConclusionThatIsNotTrueOfTheStudentsWorkIsNotDrawn() throws InterruptedException {
        after(() -> player.start(LESSONS.get(1)));
        after(player::next);
        after(() -> app.editor.edit("Flip", now -> HandEdits.flip(now, 0)));
        assertThat(after(() -> app.editor.edit("β", now -> now.withBeta(100))).conclusion())
                .isEqualTo(LessonPage.DIFFERENT);
        assertThat(after(player::showMe).conclusion()).contains("almost pure logic");
    }

    @Test
    void theUsersWorkAndSettingsComeBack() throws InterruptedException {
        app.training.retrainOnChangeProperty().set(false);
        after(() -> player.start(LESSONS.get(0)));
        assertThat(app.training.retrainOnChangeProperty().get()).isTrue();
        assertThat(after(app.editor::undo).status()).isEqualTo(Status.AWAY);
        assertThat(app.editor.workspace()).isSameAs(own);

        Workspace other = HandEdits.blank(Workspace.untrained(Example.BAND.source(), Example.BAND.recipe()));
        after(() -> app.loader.load("Open", progress -> other));
        assertThat(after(player::reset).status()).isEqualTo(Status.WAITING);
        after(player::close);
        assertThat(app.editor.workspace()).isSameAs(other);
        assertThat(app.training.retrainOnChangeProperty().get()).isFalse();
    }
}
