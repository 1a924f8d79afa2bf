package org.halfplane.ui.state.tabs;

import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.problem.Problem;
import org.halfplane.text.BadInput;
import org.halfplane.train.compare.Comparison;
import org.halfplane.train.compare.ComparisonGrid;
import org.halfplane.train.compare.ComparisonPlan;
import org.halfplane.train.compare.CrossValidation;
import org.halfplane.train.compare.GridCell;
import org.halfplane.train.compare.GridFactor;
import org.halfplane.train.compare.Verdict;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.ComparisonSheet;
import org.jspecify.annotations.Nullable;

/** Runs the Compare tab's grid, and adopts its cells. */
public final class CompareViewModel {
    /** @param verdict null until the comparison is complete */
    public record Results(
            GridFactor across,
            GridFactor down,
            Comparison comparison,
            @Nullable Verdict verdict) {}

    /** What a comparison holds fixed. A change to it leaves the results out of date. */
    private record FixedSettings(Table table, Recipe recipe) {
        static FixedSettings of(Workspace work) {
            return new FixedSettings(work.table(), work.recipe().copying(Recipe.DEFAULT, GridCell.VARIED));
        }
    }

    private final WorkspaceEditor editor;
    private final TrainingControl training;
    private final BackgroundTasks tasks;
    private final ExportActions exports;
    private final LatestJob runner;
    private final GridChoice choice = new GridChoice();
    private final ObjectProperty<@Nullable Results> results = new SimpleObjectProperty<>();
    private final StringProperty refusal = new SimpleStringProperty("");
    private final BooleanProperty outdated = new SimpleBooleanProperty();
    private @Nullable FixedSettings fixedSettings;

    /** Numbers the runs, so that a late partial result of an earlier run is ignored. */
    private int run;

    public CompareViewModel(
            WorkspaceEditor editor, TrainingControl training, BackgroundTasks tasks, ExportActions exports) {
        this.editor = editor;
        this.training = training;
        this.tasks = tasks;
        this.exports = exports;
        runner = tasks.latestJob(thrown -> {
            if (FaultMessage.isDefect(thrown)) {
                tasks.report(thrown);
            } else {
                refusal.set(FaultMessage.describe(thrown));
            }
        });
        editor.watch(FixedSettings::of, now -> {
            refusal.set("");
            outdated.set(!now.equals(fixedSettings));
            if (outdated.get()) {
                cancel();
            }
        });
    }

    public GridChoice choice() {
        return choice;
    }

    public ReadOnlyObjectProperty<@Nullable Results> resultsProperty() {
        return results;
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return runner.busyProperty();
    }

    /** The share of the fits that have finished. */
    public ReadOnlyDoubleProperty progressProperty() {
        return runner.progressProperty();
    }

    /** Why the grid cannot be run; empty if no reason is known. */
    public ReadOnlyStringProperty refusalProperty() {
        return refusal;
    }

    /** Whether the table, rows, inputs or targets have changed since the comparison was run. */
    public ReadOnlyBooleanProperty outdatedProperty() {
        return outdated;
    }

    public void start() {
        Workspace now = editor.workspace();
        ComparisonGrid grid;
        try {
            grid = choice.grid(now.recipe());
        } catch (BadInput refused) {
            refusal.set(refused.getMessage());
            return;
        }
        GridFactor across = choice.across().get();
        GridFactor down = choice.down().get();
        int own = ++run;
        refusal.set("");
        results.set(null);
        fixedSettings = FixedSettings.of(now);
        outdated.set(false);
        Consumer<Comparison> showPartial = partial -> tasks.threads().ui().execute(() -> {
            if (run == own) {
                results.set(new Results(across, down, partial, null));
            }
        });
        Job<Results> compare = progress -> {
            Problem problem = Problem.of(now.table(), now.recipe(), progress);
            Comparison done =
                    CrossValidation.run(new ComparisonPlan(problem, grid, 1, progress), progress, showPartial);
            return new Results(across, down, done, Verdict.of(done));
        };
        runner.replace(compare, results::set);
    }

    /** Stops the comparison. The cells that have finished stay. */
    public void cancel() {
        run++;
        runner.cancel();
    }

    /** Whether the controls show this cell's settings. */
    public boolean isAdopted(GridCell cell) {
        Recipe recipe = editor.workspace().recipe();
        return !outdated.get() && cell.applyTo(recipe).equals(recipe);
    }

    /** Takes the cell's settings and trains them on all the training rows. */
    public void adopt(GridCell cell) {
        Recipe adopted = cell.applyTo(editor.workspace().recipe());
        editor.edit("Adopt " + cell.name(), now -> now.withRecipe(adopted).startingFromSeed());
        Workspace now = editor.workspace();
        boolean trained = now.model().isAsTrained() && now.model().recipe().equals(now.recipe());
        if (!trained && training.stateProperty().get() == TrainingControl.State.IDLE) {
            training.train();
        }
    }

    /** Saves the cells that have finished. */
    public void save() {
        Results shown = results.get();
        if (shown != null) {
            exports.table("Save the comparison", "comparison", file -> ComparisonSheet.save(shown.comparison(), file));
        }
    }
}
