package org.halfplane.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.Tables;
import org.halfplane.concurrent.WorkerPool;
import org.halfplane.data.Table;
import org.halfplane.export.ExportFormat;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.io.project.ModelFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.net.Activation;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.network.NetworkFigure;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.plot.region.RenderCache;
import org.halfplane.ui.CountedThreads;
import org.halfplane.ui.ScriptedDialogs;
import org.halfplane.ui.state.files.OpenActions;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.pointer.ViewActions;
import org.halfplane.ui.state.tabs.CompareViewModel;
import org.halfplane.ui.state.tabs.EvaluateViewModel;
import org.halfplane.ui.state.tabs.HeadlineScores;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Thousands of random actions through the view models, on real threads. This thread stands in for JavaFX's. */
class EnduranceTest {
    private static final int ACTIONS = Integer.getInteger("endurance.actions", 3_000);
    private static final List<Table> TABLES = List.of(
            Tables.uniform(60, 2, p -> p[0] > p[1] ? "signal" : "background"),
            Tables.uniform(50, 4, p -> "k" + (int) (p[2] / 3.4)),
            Tables.uniform(40, 3, p -> p[0] * p[1]),
            Tables.uniform(30, 1, p -> p[0] > 4),
            Tables.uniform(30, 2, p -> Math.sin(p[0]) + 2));

    @TempDir
    Path folder;

    private final SplittableRandom random = new SplittableRandom(Long.getLong("endurance.seed", 1));
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final CountedThreads jobs = new CountedThreads(events::add);
    private final Workbench bench = new Workbench(Tables.trained(TABLES.get(0), r -> r), jobs.threads());
    private final OpenActions opener = new OpenActions(bench, new ScriptedDialogs());
    private final PlotPointer pointer = new PlotPointer(bench);
    private final CompareViewModel comparing = new CompareViewModel(bench);
    private final RenderCache cache = new RenderCache();
    private final ObservableValue<Boolean> shown = new SimpleBooleanProperty(true);
    private final List<String> faults = new ArrayList<>();

    @Test
    void nothingBreaksGoesStaleOrLeaks() throws InterruptedException {
        bench.messages().currentProperty().subscribe(message -> faults.add(message == null ? "" : message.text()));
        comparing.refusalProperty().subscribe((String text) -> faults.add(text));
        comparing.choice().hiddenProperty().set("1, 2");
        EvaluateViewModel evaluating = new EvaluateViewModel(bench, shown, shown);
        var headlines = bench.derive(
                now -> List.of(now.model(), now.problem()), (now, progress) -> HeadlineScores.of(now), shown);
        var planes = bench.derive(Workspace::model, (now, progress) -> HalfPlane.of(now.model()), shown);
        Set<Thread> threadsBefore = Thread.getAllStackTraces().keySet();
        List<WeakReference<Workspace>> early = new ArrayList<>();
        for (int action = 1; action <= ACTIONS; action++) {
            act();
            deliver(random.nextInt(8));
            if (action < 100) {
                early.add(new WeakReference<>(bench.workspace()));
            }
            if (action % 100 == 0) {
                rest();
                Workspace now = bench.workspace();
                assertThat(faults).as("by action %d", action).noneMatch(text -> text.contains("a fault of its own"));
                assertThat(headlines.get()).isEqualTo(HeadlineScores.of(now));
                assertThat(planes.get()).isEqualTo(HalfPlane.of(now.model()));
                assertThat(now.view().suits(now.model())).isTrue();
                assertThat(now.problem().encoding()).isEqualTo(now.model().encoding());
                assertThat(!now.isStale()
                                || StatusText.of(bench)
                                        .matches(".*(Press Train|cannot be trained|Paint points of two classes).*"))
                        .as(StatusText.of(bench))
                        .isTrue();
                assertThat(bench.tasks().running()).isEmpty();
                assertThat(evaluating.scored().model().network())
                        .isEqualTo(now.model().network());
            }
        }
        // Every job has ended. How many idle threads their pool keeps depends on the machine's load, so they do not
        // count.
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread ->
                        !threadsBefore.contains(thread) && !thread.getName().equals("halfplane-job"))
                .hasSizeLessThan(10 + WorkerPool.SIZE);
        // Once the undo history has rolled over, nothing may still hold the early work.
        for (int edit = 0; edit < 600; edit++) {
            double beta = 1 + edit;
            bench.edit("β", now -> now.withBeta(beta));
        }
        rest();
        System.gc();
        assertThat(early).allMatch(reference -> reference.get() == null);
    }

    private void deliver(int most) throws InterruptedException {
        for (int i = 0; i < most && jobs.outstanding() > 0; i++) {
            Runnable event = events.poll(1, TimeUnit.MILLISECONDS);
            if (event != null) {
                event.run();
            }
        }
    }

    private void rest() throws InterruptedException {
        while (jobs.outstanding() > 0) {
            if (bench.training().stateProperty().get() == TrainingControl.State.PAUSED) {
                bench.training().train();
            }
            deliver(10);
        }
        assertThat(bench.training().stateProperty().get()).isEqualTo(TrainingControl.State.IDLE);
    }

    private void act() {
        TrainingControl training = bench.training();
        Workspace now = bench.workspace();
        switch (random.nextInt(22)) {
            case 0 -> {
                Table table = any(TABLES);
                bench.load(
                        "Open",
                        progress -> Tables.open(
                                table,
                                r -> r.with(NetworkRecipe.RATE, 0.3)
                                        .with(NetworkRecipe.MOMENTUM, 0.5)
                                        .with(NetworkRecipe.BATCH, 16)
                                        .with(NetworkRecipe.DECAY, 0.0)
                                        .with(NetworkRecipe.EPOCHS, 30)));
            }
            case 1, 2, 3, 4 -> bench.changeRecipe("Setting", this::changeSetting);
            case 5 -> bench.drag("β", at -> at.withBeta(Math.exp(random.nextDouble(-1, 4))));
            case 6 ->
                any(List.<Runnable>of(training::toggle, training::step, training::stop, training::newStart))
                        .run();
            case 7 -> training.train();
            case 8, 9 -> bench.undo();
            case 10 -> bench.redo();
            case 11, 12 -> oneOf(now.model().network().hidden(), this::editByHand);
            case 13, 14, 15 -> gesture();
            case 16 -> oneOf(now.trace().steps().size(), step -> bench.drag("Replay", at -> at.replay(step)));
            case 17 ->
                bench.edit(
                        "View",
                        at -> at.withView(at.view()
                                .withX(any(at.model().encoding().names()))
                                .showing(any(List.of(ViewSettings.Layer.values())), random.nextBoolean())));
            case 18 -> compare();
            case 19 -> {
                ExportFormat format = any(List.of(ExportFormat.values()).stream()
                        .filter(ExportFormat::isText)
                        .toList());
                bench.work(
                        "Export",
                        progress -> format.text(now.model(), "model"),
                        text -> assertThat(text).isNotEmpty());
            }
            case 20 -> saveOrOpen(now);
            default -> training.onChangeProperty().set(random.nextInt(5) > 0);
        }
    }

    private Recipe changeSetting(Recipe r) {
        String column = any(bench.workspace().table().names());
        return switch (random.nextInt(9)) {
            case 0, 1 -> r.with(NetworkRecipe.HIDDEN, random.nextInt(6));
            case 2 -> r.with(NetworkRecipe.ACTIVATION, any(List.of(Activation.values())));
            case 3 -> r.with(DataRecipe.SCALING, any(List.of(Scaling.values())));
            case 4 -> r.with(NetworkRecipe.METHOD, any(List.of(TrainingMethod.values())));
            case 5 -> r.with(NetworkRecipe.HOLD_STEEPNESS, !r.get(NetworkRecipe.HOLD_STEEPNESS));
            case 6 -> r.with(DataRecipe.INPUTS, toggled(r.data().inputs(), column));
            case 7 -> r.with(DataRecipe.LOGGED, toggled(r.data().logged(), column));
            default -> r.with(DataRecipe.HOLDOUT, any(List.of(0.0, 0.25, 0.5)));
        };
    }

    private static List<String> toggled(List<String> names, String name) {
        List<String> changed = new ArrayList<>(names);
        if (!changed.remove(name)) {
            changed.add(name);
        }
        return changed;
    }

    private void editByHand(int node) {
        bench.edit(
                "Edit",
                any(List.<UnaryOperator<Workspace>>of(
                        at -> HandEdits.flip(at, node),
                        at -> HandEdits.mute(at, node, random.nextBoolean()),
                        at -> HandEdits.pin(at, node, random.nextBoolean()),
                        at -> HandEdits.remove(at, node),
                        at -> HandEdits.setWeight(
                                at, random.nextInt(at.model().network().shape().size()), any(List.of(0.0, -2.0, 1e6))),
                        HandEdits::addAcross,
                        HandEdits::and,
                        HandEdits::or,
                        HandEdits::blank)));
    }

    /** Draws the workspace, perhaps lets it change, and then presses, drags and releases on that picture. */
    private void gesture() {
        Workspace now = bench.workspace();
        RegionScene scene = new RegionScene(
                now.problem(),
                now.model(),
                now.view(),
                List.of(),
                -1,
                -1,
                bench.selectedRow().get());
        PixelImage picture = PixelImage.transparent(240, 220);
        picture.draw(new NetworkFigure(scene, cache), 1, Palette.LIGHT, 0);
        RegionLayout layout = picture.draw(new RegionFigure(scene, cache), 1, Palette.DARK, 0);
        if (random.nextInt(4) == 0) {
            act();
        }
        pointer.toolProperty()
                .set(random.nextBoolean() ? PlotPointer.Tool.MOVE : any(List.of(PlotPointer.Tool.values())));
        pointer.brush().labelProperty().set(any(List.of("signal", "background", "third", "2.5")));
        double x = random.nextDouble(240);
        double y = random.nextDouble(220);
        pointer.hover(layout, x, y);
        pointer.press(layout, x, y);
        for (int move = random.nextInt(3); move > 0; move--) {
            pointer.drag(random.nextDouble(240), random.nextDouble(220));
            if (random.nextInt(6) == 0) {
                bench.undo();
            }
        }
        pointer.release(layout, 1 + random.nextInt(2));
        new ViewActions(bench).zoom(layout, x, y, random.nextDouble(0.8, 1.25));
    }

    private void compare() {
        CompareViewModel.Board board = comparing.boardProperty().get();
        if (comparing.runningProperty().get()) {
            comparing.cancel();
        } else if (board != null && !board.comparison().finished().isEmpty() && random.nextBoolean()) {
            comparing.adopt(any(board.comparison().finished()));
        } else if (random.nextInt(4) == 0) {
            comparing.start();
        }
    }

    private void saveOrOpen(Workspace now) {
        Path file = folder.resolve(any(List.of("work.halfplane", "model.json")));
        if (Files.exists(file) && random.nextBoolean()) {
            opener.open(file);
        } else if (random.nextInt(6) == 0) {
            opener.blankCanvas();
        } else {
            bench.work(
                    "Save",
                    progress -> {
                        if (file.toString().endsWith("json")) {
                            ModelFile.write(now.model(), OutputFile.of(file));
                        } else {
                            ProjectStore.save(now, file, progress);
                        }
                        return file;
                    },
                    saved -> assertThat(saved).exists());
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void oneOf(int count, IntConsumer action) {
        if (count > 0) {
            action.accept(random.nextInt(count));
        }
    }
}
