package org.halfplane.workflow;

import java.nio.file.Path;
import java.util.Optional;
import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
import org.halfplane.io.project.FileStamp;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Network;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.problem.Problem;
import org.halfplane.train.Trainer;
import org.halfplane.workflow.fit.WatchedFit;

/**
 * All of the user's work as one immutable value, which undo, projects and lessons share.
 *
 * <p>The problem, model and trace always belong together and are what the picture shows. The source and recipe are
 * what the controls show, so after a change they differ from the model's until the next fit.
 *
 * @param byHand whether the network was edited by hand since it was last trained
 * @param isPainting whether the table is the copy that the brush works on
 */
public record Workspace(
        TableSource source,
        Recipe recipe,
        Problem problem,
        Model model,
        FitTrace trace,
        ViewSettings view,
        boolean byHand,
        boolean isPainting,
        Document document) {
    /** A table and a recipe, with the seed's starting network. Throws if the recipe cannot be trained on it. */
    public static Workspace untrained(TableSource source, Recipe recipe) {
        Problem problem = Problem.of(source.table(), recipe);
        Network start = Trainer.start(problem);
        return of(source, problem, problem.model(start).withEditedNetwork(start), FitTrace.UNTRAINED);
    }

    /** A finished model on a table that has its inputs. */
    public static Workspace of(TableSource source, Model model) {
        return of(source, Problem.of(source.table(), model), model, FitTrace.NONE);
    }

    private static Workspace of(TableSource source, Problem problem, Model model, FitTrace trace) {
        Recipe recipe = model.recipe().with(NetworkRecipe.BETA, model.network().beta());
        ViewSettings view = ViewChooser.best(ViewSettings.DEFAULT, problem, model);
        return new Workspace(source, recipe, problem, model, trace, view, false, false, new Document(false))
                .asNewDocument(false);
    }

    /** The same workspace as newly opened work, with no project file and nothing to save yet. */
    public Workspace asNewDocument(boolean isUsersOwn) {
        return inDocument(new Document(this, isUsersOwn), isPainting);
    }

    public Workspace inDocument(Document other, boolean painting) {
        return new Workspace(source, recipe, problem, model, trace, view, byHand, painting, other);
    }

    /** Whether the table, the settings or the model differ from what was last saved or opened. */
    public boolean isUnsaved() {
        return document.differsFrom(this);
    }

    /** The name of the project file, or else of the table. */
    public String name() {
        Optional<Path> file = document.stamp().map(FileStamp::file);
        return file.map(Path::getFileName).map(Path::toString).orElse(table().name());
    }

    /** The table that the controls show. Rows of the picture are those of {@code problem().table()}. */
    public Table table() {
        return source.table();
    }

    /** Whether a setting other than β has changed since the model was made. */
    public boolean isStale() {
        Recipe apartFromBeta = recipe.copying(model.recipe(), NetworkRecipe.BETA);
        return problem.table() != table() || !apartFromBeta.equals(model.recipe());
    }

    /** Whether no fit has begun, so that the network is only the starting weights. */
    public boolean isUntrained() {
        return trace.equals(FitTrace.UNTRAINED) && !byHand;
    }

    /** Makes the next fit start from the seed, even if the network was edited by hand. */
    public Workspace startingFromSeed() {
        return new Workspace(source, recipe, problem, model, trace, view, false, isPainting, document);
    }

    /** Whether the network is fully trained or built by hand, and not a step of an unfinished fit. */
    public boolean isFinished() {
        return byHand || trace.isComplete();
    }

    /** The problem for the current settings. The rows are prepared again only if a data setting has changed. */
    public Problem nextProblem(Progress progress) {

        boolean same = problem.table() == table()
                && recipe.data().equals(problem.recipe().data())
                && problem.split().training().length > 0;
        return same ? problem.withNetworkOf(recipe) : Problem.of(table(), recipe, progress);
    }

    /** Shows a fit's progress or its result. */
    public Workspace withFit(WatchedFit.Snapshot snapshot) {
        Model next = snapshot.model();
        ViewSettings axes = snapshot.axes();
        ViewSettings kept = view.chosen() && view.suits(next) ? view : view.withAxes(axes.x(), axes.y(), false);
        boolean sameAxes = ViewChooser.hasSameAxes(kept, model, next);
        ViewSettings suiting = ViewChooser.suiting(sameAxes ? kept : kept.zoomed(null), snapshot.problem(), next);
        // The cut is the user's choice for these classes, so it is kept through a retrain.
        Model cut = next.target().equals(model.target()) ? next.withCut(model.cut()) : next;
        return new Workspace(
                source, recipe, snapshot.problem(), cut, snapshot.trace(), suiting, false, isPainting, document);
    }

    public Workspace withSource(TableSource other) {
        return new Workspace(other, recipe, problem, model, trace, view, byHand, false, document);
    }

    public Workspace withRecipe(Recipe other) {
        return new Workspace(source, other, problem, model, trace, view, byHand, isPainting, document);
    }

    public Workspace withView(ViewSettings other) {
        return new Workspace(source, recipe, problem, model, trace, other, byHand, isPainting, document);
    }

    /** Another model of the same problem, such as one with a new cut. */
    public Workspace withModel(Model other) {
        return new Workspace(source, recipe, problem, other, trace, view, byHand, isPainting, document);
    }

    public Workspace withTrace(FitTrace other) {
        return new Workspace(source, recipe, problem, model, other, view, byHand, isPainting, document);
    }

    /** β changes the current network at once, with its weights frozen. */
    public Workspace withBeta(double beta) {
        return withRecipe(recipe.with(NetworkRecipe.BETA, beta))
                .withModel(model.withEquivalentNetwork(model.network().withBeta(beta)));
    }

    /** The network as it was at one of the trace's steps. */
    public Workspace replay(int index) {
        Network network = trace.steps().get(index).network();
        boolean finished = index == trace.steps().size() - 1 && trace.isComplete();
        Model shown = finished
                ? problem.model(network).withTarget(model.target()).withCut(model.cut())
                : model.withEditedNetwork(network);
        Recipe atStep = recipe.with(NetworkRecipe.BETA, network.beta());
        return new Workspace(source, atStep, problem, shown, trace, view, false, isPainting, document);
    }

    /** A network that the user has changed by hand. The node count follows it. */
    public Workspace withEditedNetwork(Network network) {
        Recipe made = model.recipe().with(NetworkRecipe.HIDDEN, network.hidden());
        Problem same = problem.withNetworkOf(made);
        FitTrace kept = network.hidden() == model.network().hidden() ? trace : FitTrace.NONE;
        Model edited = same.model(network)
                .withTarget(model.target())
                .withCut(model.cut())
                .withEditedNetwork(network);
        Recipe resized = recipe.with(NetworkRecipe.HIDDEN, network.hidden());
        return new Workspace(source, resized, same, edited, kept, view, true, isPainting, document);
    }
}
