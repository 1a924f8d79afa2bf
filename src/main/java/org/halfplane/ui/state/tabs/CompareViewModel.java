package org.halfplane.ui.state.tabs;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.data.Table;
import org.halfplane.io.write.OutputFile;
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
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.files.SaveTableAction;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.FaultMessage;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.ComparisonSheet;
import org.jspecify.annotations.Nullable;

/** Runs the Compare tab's grid, and adopts its cells. */
public final class CompareViewModel {
    /** @param verdict null until the comparison is complete */
    public record Board(
            GridFactor across,
            GridFactor down,
            Comparison comparison,
            @Nullable Verdict verdict) {}

    /** What a comparison holds fixed. A change to it leaves the results out of date. */
    private record Basis(Table table, Recipe recipe) {
        static Basis of(Table table, Recipe recipe) {
            return new Basis(table, recipe.copying(Recipe.DEFAULT, GridCell.VARIED));
        }
    }

    private final Workbench bench;
    private final LatestJob slot;
    private final GridChoice choice = new GridChoice();
    private final ObjectProperty<@Nullable Board> board = new SimpleObjectProperty<>();
    private final DoubleProperty share = new SimpleDoubleProperty();
    private final StringProperty refusal = new SimpleStringProperty("");
    private final BooleanProperty outdated = new SimpleBooleanProperty();
    private @Nullable Basis basis;

    /** Tells the current run's partial results from those of a run before it. */
    private int run;

    public CompareViewModel(Workbench bench) {
        this.bench = bench;
        slot = new LatestJob(bench.threads(), thrown -> refusal.set(FaultMessage.describe(thrown)));
        slot.onProgress(share::set);
        bench.watch(now -> Basis.of(now.table(), now.recipe()), now -> {
            refusal.set("");
            outdated.set(!now.equals(basis));
            if (outdated.get()) {
                cancel();
            }
        });
    }

    public GridChoice choice() {
        return choice;
    }

    public ReadOnlyObjectProperty<@Nullable Board> boardProperty() {
        return board;
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return slot.busyProperty();
    }

    /** Of the fits, from 0 to 1. */
    public ReadOnlyDoubleProperty shareProperty() {
        return share;
    }

    /** Why the grid cannot be run; empty if nothing is known against it. */
    public ReadOnlyStringProperty refusalProperty() {
        return refusal;
    }

    /** Whether the table, rows, inputs or targets are no longer those of the board. */
    public ReadOnlyBooleanProperty outdatedProperty() {
        return outdated;
    }

    public void start() {
        Workspace now = bench.workspace();
        ComparisonGrid grid;
        try {
            grid = choice.grid(now.recipe());
        } catch (BadInput refused) {
            refusal.set(refused.getMessage());
            return;
        }
        GridFactor across = choice.acrossProperty().get();
        GridFactor down = choice.downProperty().get();
        int own = ++run;
        refusal.set("");
        share.set(0);
        board.set(null);
        basis = Basis.of(now.table(), now.recipe());
        outdated.set(false);
        slot.replace(
                progress -> {
                    ComparisonPlan plan =
                            new ComparisonPlan(Problem.of(now.table(), now.recipe(), progress), grid, 1, progress);
                    Comparison done = CrossValidation.run(
                            plan,
                            progress,
                            partial -> bench.threads().ui().execute(() -> {
                                if (run == own) {
                                    board.set(new Board(across, down, partial, null));
                                }
                            }));
                    return new Board(across, down, done, Verdict.of(done));
                },
                board::set);
    }

    /** Keeps the cells that have finished. */
    public void cancel() {
        run++;
        slot.cancel();
    }

    /** Whether the controls show this cell's settings. */
    public boolean isAdopted(GridCell cell) {
        Recipe recipe = bench.workspace().recipe();
        return !outdated.get() && cell.applyTo(recipe).equals(recipe);
    }

    /** Takes the cell's settings and trains them on all the training rows. */
    public void adopt(GridCell cell) {
        bench.edit(
                "Adopt " + cell.name(),
                now -> now.withRecipe(cell.applyTo(now.recipe())).forgetHand());
        Workspace now = bench.workspace();
        boolean trained = now.model().isAsTrained() && now.model().recipe().equals(now.recipe());
        if (!trained && bench.training().stateProperty().get() == TrainingControl.State.IDLE) {
            bench.training().train();
        }
    }

    /** Saves the cells that have finished. */
    public void save(Dialogs dialogs) {
        Board shown = board.get();
        List<Path> inputs = bench.workspace().source().files();
        if (shown != null) {
            SaveTableAction.ask(
                    bench,
                    dialogs,
                    "Save the comparison",
                    "comparison",
                    (file, progress) ->
                            ComparisonSheet.save(shown.comparison(), new OutputFile(file, inputs, progress)));
        }
    }
}
