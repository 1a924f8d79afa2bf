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
import org.halfplane.ui.state.Workbench;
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

/** Plays lessons on a real workbench with background threads. The test's own thread stands in for JavaFX's. */
class LessonPlayerTest {
    private static final List<Lesson> LESSONS = LessonFile.bundled();
    private static final JobThreads POOL = JobThreads.around(Runnable::run);

    private final BlockingQueue<Runnable> arrivals = new LinkedBlockingQueue<>();
    private final AtomicInteger jobs = new AtomicInteger();
    private final Workspace own = HandEdits.blank(Workspace.untrained(Example.MOONS.source(), Example.MOONS.recipe()));
    private final Workbench bench = new Workbench(own, new JobThreads(this::inBackground, arrivals::add));
    private final LessonPlayer player = new LessonPlayer(bench);

    LessonPlayerTest() {
        // Lessons slow backpropagation down to be watched.
        var speed = bench.training().speedProperty(TrainingMethod.BACKPROP);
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
                        && bench.training().stateProperty().get() == TrainingControl.State.PAUSED
                        && bench.workspace().trace().steps().size() == 2
                        && player.pageProperty().get().isPassed()));
        assertThat(bench.messages().currentProperty().get()).isNull();
        return player.pageProperty().get();
    }

    @AfterEach
    void stop() {
        bench.training().stop();
    }

    private LessonPage play(LessonPage page) throws InterruptedException {
        String where = page.lesson().title() + ": " + page.step().title();
        WindowSnapshot began = WindowSnapshot.of(bench.workspace());
        assertThat(page.step().given()).as(where).allMatch(claim -> Claim.allHold(List.of(claim), began, began));
        LessonPage done = page;
        if (!page.task().isEmpty()) {
            assertThat(page.status()).as(where + ", before the task").isEqualTo(Status.WAITING);
            done = after(player::showMe);
            WindowSnapshot now = WindowSnapshot.of(bench.workspace());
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
                        bench.training().stop();
                        after(player::next);
                    }
                    assertThat(player.pageProperty().get()).isNull();
                    assertThat(bench.workspace()).isSameAs(own);
                }));
    }

    @Test
    void aStepCarriesOnFromTheStudentsOwnWorkOrFromTheLessonsIfItIsSkipped() throws InterruptedException {
        after(() -> player.start(LESSONS.get(2)));
        after(player::next);
        after(player::next);
        assertThat(after(() -> bench.edit("Draw", now -> HandEdits.add(now, new DrawnLine(0, 5, 10, 5))))
                        .status())
                .isEqualTo(Status.WAITING);
        LessonPage drawn =
                after(() -> bench.edit("Move", now -> HandEdits.move(now, 0, new DrawnLine(4.8, 8.6, 1, 2))));
        assertThat(drawn.status()).isEqualTo(Status.DONE);
        Workspace students = bench.workspace();
        after(player::next);
        assertThat(bench.workspace().model()).isEqualTo(students.model());

        assertThat(play(after(player::next)).conclusion()).contains("H1 AND H2 AND H3");
        assertThat(bench.workspace().model().network().weight(0, 2))
                .isNotEqualTo(students.model().network().weight(0, 2));
    }

    @Test
    void aConclusionThatIsNotTrueOfTheStudentsWorkIsNotDrawn() throws InterruptedException {
        after(() -> player.start(LESSONS.get(1)));
        after(player::next);
        after(() -> bench.edit("Flip", now -> HandEdits.flip(now, 0)));
        assertThat(after(() -> bench.edit("β", now -> now.withBeta(100))).conclusion())
                .isEqualTo(LessonPage.DIFFERENT);
        assertThat(after(player::showMe).conclusion()).contains("almost pure logic");
    }

    @Test
    void theUsersWorkAndSettingsComeBack() throws InterruptedException {
        bench.training().onChangeProperty().set(false);
        after(() -> player.start(LESSONS.get(0)));
        assertThat(bench.training().onChangeProperty().get()).isTrue();
        assertThat(after(bench::undo).status()).isEqualTo(Status.AWAY);
        assertThat(bench.workspace()).isSameAs(own);

        Workspace other = HandEdits.blank(Workspace.untrained(Example.BAND.source(), Example.BAND.recipe()));
        after(() -> bench.load("Open", progress -> other));
        assertThat(after(player::reset).status()).isEqualTo(Status.WAITING);
        after(player::close);
        assertThat(bench.workspace()).isSameAs(other);
        assertThat(bench.training().onChangeProperty().get()).isFalse();
    }
}
