package org.halfplane.ui.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.Tables;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.export.ExportFormat;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.project.FileStamp;
import org.halfplane.io.table.ReadOptions;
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
import org.halfplane.ui.state.files.SaveActions;
import org.halfplane.ui.state.jobs.BackgroundTasks.Task;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.state.tabs.CompareViewModel;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;

/** A user who acts at random through the view models, and checks after each action that no work is lost. */
final class RandomUser implements Dialogs {
    private static final List<Table> TABLES = List.of(
            Tables.uniform(60, 2, p -> p[0] > p[1] ? "signal" : "background"),
            Tables.uniform(50, 4, p -> "k" + (int) (p[2] / 3.4)),
            Tables.uniform(40, 3, p -> p[0] * p[1]),
            Tables.uniform(30, 1, p -> p[0] > 4),
            Tables.uniform(30, 2, p -> Math.sin(p[0]) + 2));

    final WindowState app;

    /** The state after each action, for comparing two runs. */
    final List<Object> log = new ArrayList<>();

    /** The rare situations that this run has met. */
    final Set<String> met = new TreeSet<>();

    private final SplittableRandom random;
    private final SeededScheduler scheduler;
    private final Path folder;
    private final Path project;
    private final RenderCache cache = new RenderCache();
    private final List<Throwable> defects = new ArrayList<>();
    private final Map<Task, Integer> exportNumbers = new HashMap<>();
    private final Set<Integer> cancelledExports = new HashSet<>();
    private int exports;
    private int lastExportSeen;
    private Path nextFile;
    private String lastAnswer = "";
    private boolean isResting;

    /** What another program wrote to the project file, for as long as it is there. */
    private FileStamp outsideChange;

    private boolean mayReplaceOutsideChange;

    RandomUser(long seed, Path folder) {
        this.folder = folder;
        project = folder.resolve("work.halfplane");
        random = new SplittableRandom(seed);
        scheduler = new SeededScheduler(random.split(), this::actOrResume);
        app = new WindowState(
                Tables.trained(TABLES.get(0), r -> r),
                scheduler.threads(),
                this,
                new UserFolder(folder.resolve("home")));
        app.comparing.choice().hidden().set("1, 2");
        app.messages.currentProperty().subscribe(message -> {
            if (message != null && message.isProblem() && FaultMessage.isDefect(message.cause())) {
                defects.add(message.cause());
            }
        });
    }

    /** Takes at least this many actions, and then lets every job end. */
    void work(int actions) {
        for (int end = log.size() + actions; log.size() < end; ) {
            actOrResume();
            for (int steps = random.nextInt(12); steps > 0; steps--) {
                scheduler.step();
                checkFiles();
            }
        }
        isResting = true;
        while (!scheduler.isIdle()) {
            scheduler.step();
            checkFiles();
        }
        isResting = false;
        assertThat(app.tasks.running()).isEmpty();
        assertThat(lastExportSeen)
                .as("the last export that was not cancelled is the one in the file")
                .isEqualTo(IntStream.rangeClosed(0, exports)
                        .filter(n -> !cancelledExports.contains(n))
                        .max()
                        .orElseThrow());
        checkStar();
    }

    private void actOrResume() {
        if (!isResting) {
            if (random.nextInt(3) == 0) {
                useFiles();
            } else {
                act();
            }
            Workspace now = app.editor.workspace();
            log.add(List.of(
                    app.saving.titleProperty().get(),
                    Arrays.toString(now.model().network().weights()),
                    app.tasks.running().size()));
            checkFiles();
        } else if (app.training.stateProperty().get() == TrainingControl.State.PAUSED) {
            app.training.train();
        }
    }

    private void checkFiles() {
        if (!defects.isEmpty()) {
            throw new AssertionError("A defect was reported", defects.get(0));
        }
        Path export = folder.resolve("export.csv");
        int number = Files.exists(export) ? Integer.parseInt(contentOf(export.toFile())) : 0;
        assertThat(cancelledExports).as("a cancelled write changes nothing").doesNotContain(number);
        assertThat(number).as("writes land in order").isGreaterThanOrEqualTo(lastExportSeen);
        lastExportSeen = number;
        if (outsideChange != null && !outsideChange.equals(FileStamp.of(project))) {
            assertThat(mayReplaceOutsideChange)
                    .as("an outside change is not overwritten unasked")
                    .isTrue();
            outsideChange = null;
        }
    }

    /** With no star in the title, the project file holds the work that is on screen. */
    private void checkStar() {
        Workspace now = app.editor.workspace();
        if (!app.saving.titleProperty().get().startsWith("*")
                && now.document().stamp().isPresent()
                && outsideChange == null) {
            Workspace saved = ProjectStore.open(project, Progress.NONE);
            assertThat(summary(saved)).as("work with no star is in its file").isEqualTo(summary(now));
            met.add("saved");
        }
    }

    private static List<Object> summary(Workspace work) {
        return List.of(
                work.table().rows(),
                work.recipe(),
                work.model().network(),
                work.model().cut(),
                work.isPainting());
    }

    private void useFiles() {
        nextFile = project;
        switch (random.nextInt(16)) {
            case 0, 1, 2, 3 -> app.saving.save();
            case 4, 5, 6 -> {
                int number = ++exports;
                nextFile = folder.resolve("export.csv");
                app.exports.table("Export", "export", file -> {
                    file.write(Integer.toString(number));
                    return List.of();
                });
                exportNumbers.put(app.tasks.running().get(app.tasks.running().size() - 1), number);
            }
            case 7, 8, 9 ->
                oneOf(
                        app.tasks.running().size(),
                        index -> cancel(app.tasks.running().get(index)));
            case 10, 11 -> app.saving.requestClose(this::checkClose);
            case 12 -> {
                if (app.tasks.running().isEmpty()) {
                    Workspace other = Tables.open(TABLES.get(0), r -> r).withBeta(1 + log.size());
                    outsideChange = ProjectStore.save(other, project, Progress.NONE);
                    mayReplaceOutsideChange = false;
                    app.saving.save();
                }
            }
            case 13 -> {
                mayReplaceOutsideChange = true;
                app.opener.open(project);
            }
            case 14 -> {
                nextFile = folder.resolve("model.json");
                if (random.nextBoolean()) {
                    app.exports.modelFile();
                } else {
                    app.opener.open(nextFile);
                }
            }
            default ->
                any(List.<Runnable>of(app.opener::blankCanvas, app.saving::saveAs, app.recovery::updateCopy))
                        .run();
        }
    }

    private void cancel(Task task) {
        task.cancel();
        boolean wasCancelled = !app.tasks.running().contains(task);
        met.add(wasCancelled ? "cancelled" : "too late to cancel");
        if (wasCancelled && exportNumbers.containsKey(task)) {
            cancelledExports.add(exportNumbers.get(task));
        }
    }

    /** The user carries on afterwards, as if in a new window. */
    private void checkClose() {
        assertThat(app.tasks.running())
                .as("closing waits for every write")
                .noneMatch(task -> task.title().startsWith("Save"));
        assertThat(!app.editor.workspace().isUnsaved() || lastAnswer.equals(SaveActions.DISCARD))
                .as("closing asks about unsaved work")
                .isTrue();
        checkStar();
        lastAnswer = "";
        met.add("closed");
    }

    @Override
    public Optional<Path> fileToOpen(String title, FileKind... kinds) {
        return Optional.empty();
    }

    @Override
    public Optional<Path> fileToSave(String title, String suggestedName, FileKind... kinds) {
        boolean isProject = suggestedName.endsWith(".halfplane");
        mayReplaceOutsideChange |= isProject;
        return Optional.of(isProject ? project : nextFile);
    }

    @Override
    public Optional<ReadOptions> howToRead(Path file, ReadOptions tried, String problem) {
        return Optional.empty();
    }

    @Override
    public Optional<String> ask(String question, String detail, String... answers) {
        lastAnswer = random.nextInt(4) == 0 ? "" : any(List.of(answers));
        mayReplaceOutsideChange |= lastAnswer.equals(SaveActions.OVERWRITE);
        met.add(lastAnswer);
        return Optional.of(lastAnswer).filter(answer -> !answer.isEmpty());
    }

    private void act() {
        TrainingControl training = app.training;
        Workspace now = app.editor.workspace();
        switch (random.nextInt(22)) {
            case 0 -> {
                Table table = any(TABLES);
                app.loader.load(
                        "Open",
                        progress -> Tables.open(
                                        table,
                                        r -> r.with(NetworkRecipe.RATE, 0.3)
                                                .with(NetworkRecipe.MOMENTUM, 0.5)
                                                .with(NetworkRecipe.BATCH, 16)
                                                .with(NetworkRecipe.DECAY, 0.0)
                                                .with(NetworkRecipe.EPOCHS, 30))
                                .asNewDocument(true));
            }
            case 1, 2, 3, 4 -> app.editor.changeRecipe("Setting", this::changeSetting);
            case 5 -> app.editor.drag("β", at -> at.withBeta(Math.exp(random.nextDouble(-1, 4))));
            case 6 ->
                any(List.<Runnable>of(training::toggle, training::step, training::stop, training::newStart))
                        .run();
            case 7 -> training.train();
            case 8, 9 -> app.editor.undo();
            case 10 -> app.editor.redo();
            case 11, 12 -> oneOf(now.model().network().hidden(), this::editByHand);
            case 13, 14, 15 -> gesture();
            case 16 -> oneOf(now.trace().steps().size(), step -> app.editor.drag("Replay", at -> at.replay(step)));
            case 17 ->
                app.editor.edit(
                        "View",
                        at -> at.withView(at.view()
                                .withX(any(at.model().encoding().names()))
                                .showing(any(List.of(ViewSettings.Layer.values())), random.nextBoolean())));
            case 18 -> compare();
            case 19 -> {
                ExportFormat format = any(List.of(ExportFormat.values()).stream()
                        .filter(ExportFormat::isText)
                        .toList());
                app.tasks.start(
                        "Export",
                        progress -> format.text(now.model(), "model"),
                        text -> assertThat(text).isNotEmpty());
            }
            case 20 -> app.editor.edit("Cut", at -> at.withModel(at.model().withCut(random.nextDouble())));
            default -> training.retrainOnChangeProperty().set(random.nextInt(5) > 0);
        }
    }

    private Recipe changeSetting(Recipe r) {
        String column = any(app.editor.workspace().table().names());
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
        app.editor.edit(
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
        Workspace now = app.editor.workspace();
        RegionScene scene = new RegionScene(
                now.problem(),
                now.model(),
                now.view(),
                List.of(),
                -1,
                -1,
                app.selection.selectedRow().get());
        PixelImage picture = PixelImage.transparent(240, 220);
        picture.draw(new NetworkFigure(scene, cache), 1, Palette.LIGHT, 0);
        RegionLayout layout = picture.draw(new RegionFigure(scene, cache), 1, Palette.DARK, 0);
        if (random.nextInt(4) == 0) {
            act();
        }
        app.pointer
                .toolProperty()
                .set(random.nextBoolean() ? PlotPointer.Tool.MOVE : any(List.of(PlotPointer.Tool.values())));
        app.pointer.brush().labelProperty().set(any(List.of("signal", "background", "third", "2.5")));
        double x = random.nextDouble(240);
        double y = random.nextDouble(220);
        app.pointer.hover(layout, x, y);
        app.pointer.press(layout, x, y);
        for (int move = random.nextInt(3); move > 0; move--) {
            app.pointer.drag(random.nextDouble(240), random.nextDouble(220));
            if (random.nextInt(6) == 0) {
                app.editor.undo();
            }
        }
        app.pointer.release(layout, 1 + random.nextInt(2));
        app.viewActions.zoom(layout, x, y, random.nextDouble(0.8, 1.25));
    }

    private void compare() {
        CompareViewModel.Results results = app.comparing.resultsProperty().get();
        if (app.comparing.runningProperty().get()) {
            app.comparing.cancel();
        } else if (results != null && !results.comparison().finished().isEmpty() && random.nextBoolean()) {
            app.comparing.adopt(any(results.comparison().finished()));
        } else if (random.nextInt(4) == 0) {
            app.comparing.start();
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
