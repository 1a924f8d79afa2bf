package org.halfplane.workflow;

import org.halfplane.concurrent.Progress;
import org.halfplane.data.Table;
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
 * <p>The problem, model and trace always belong together and are what the picture shows. The source and recipe are what
 * the controls show: they run ahead until the next fit catches up.
 *
 * @param byHand whether the network was edited by hand since it was last trained
 */
public record Workspace(
        TableSource source,
        Recipe recipe,
        Problem problem,
        Model model,
        FitTrace trace,
        ViewSettings view,
        boolean byHand) {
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
        return new Workspace(
                source, recipe, problem, model, trace, ViewChooser.best(ViewSettings.DEFAULT, problem, model), false);
    }

    /** The table that the controls show. Rows of the picture are those of {@code problem().table()}. */
    public Table table() {
        return source.table();
    }

    /** Whether a setting other than β has changed since the model was made. */
    public boolean isStale() {
        return problem.table() != table()
                || !recipe.with(NetworkRecipe.BETA, model.recipe().network().beta())
                        .equals(model.recipe());
    }

    /** Whether no fit has begun and the network is only there to have something to draw. */
    public boolean isUntrained() {
        return trace.equals(FitTrace.UNTRAINED) && !byHand;
    }

    /** So that the next fit starts from the seed. */
    public Workspace forgetHand() {
        return new Workspace(source, recipe, problem, model, trace, view, false);
    }

    /** Whether the network is one that the user has come to know, and not a start or a step on the way. */
    public boolean isSettled() {
        return byHand || trace.isComplete();
    }

    /** The problem that the controls now pose. It is only prepared again if more than the network has changed. */
    public Problem nextProblem(Progress progress) {

        boolean same = problem.table() == table()
                && recipe.data().equals(problem.recipe().data())
                && problem.split().training().length > 0;
        return same ? problem.withNetworkOf(recipe) : Problem.of(table(), recipe, progress);
    }

    /** Shows a fit's progress or its result. */
    public Workspace adopt(WatchedFit.Snapshot snapshot) {
        Model next = snapshot.model();
        ViewSettings axes = snapshot.axes();
        ViewSettings kept = view.chosen() && view.suits(next) ? view : view.withAxes(axes.x(), axes.y(), false);
        boolean sameAxes = ViewChooser.hasSameAxes(kept, model, next);
        ViewSettings suiting = ViewChooser.suiting(sameAxes ? kept : kept.zoomed(null), snapshot.problem(), next);
        // The cut is the user's choice for these classes, so it outlives a retrain.
        Model cut = next.target().equals(model.target()) ? next.withCut(model.cut()) : next;
        return new Workspace(source, recipe, snapshot.problem(), cut, snapshot.trace(), suiting, false);
    }

    public Workspace withSource(TableSource other) {
        return new Workspace(other, recipe, problem, model, trace, view, byHand);
    }

    public Workspace withRecipe(Recipe other) {
        return new Workspace(source, other, problem, model, trace, view, byHand);
    }

    public Workspace withView(ViewSettings other) {
        return new Workspace(source, recipe, problem, model, trace, other, byHand);
    }

    /** Another model of the same problem: a new cut, say. */
    public Workspace withModel(Model other) {
        return new Workspace(source, recipe, problem, other, trace, view, byHand);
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
        Model shown = finished ? problem.model(network).withCut(model.cut()) : model.withEditedNetwork(network);
        return new Workspace(
                source, recipe.with(NetworkRecipe.BETA, network.beta()), problem, shown, trace, view, false);
    }

    /** A network that the user has changed by hand. The node count follows it. */
    public Workspace edit(Network network) {
        Recipe made = model.recipe().with(NetworkRecipe.HIDDEN, network.hidden());
        Problem same = problem.withNetworkOf(made);
        FitTrace kept = network.hidden() == model.network().hidden() ? trace : FitTrace.NONE;
        Model edited = same.model(network).withCut(model.cut()).withEditedNetwork(network);
        return new Workspace(
                source, recipe.with(NetworkRecipe.HIDDEN, network.hidden()), same, edited, kept, view, true);
    }
}
