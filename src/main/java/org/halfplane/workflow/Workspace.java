package org.halfplane.workflow;

import org.halfplane.data.Table;
import org.halfplane.io.Source;
import org.halfplane.model.Model;
import org.halfplane.model.Recipe;
import org.halfplane.net.Network;
import org.halfplane.plot.View;
import org.halfplane.train.Problem;
import org.halfplane.train.Trace;

/**
 * All of the user's work as one immutable value, which undo, projects and lessons share.
 *
 * <p>The problem, model and trace always belong together and are what the picture shows. The source and recipe are what
 * the controls show: they run ahead until the next fit catches up.
 *
 * @param byHand whether the network was edited by hand since it was last trained
 */
public record Workspace(
        Source source, Recipe recipe, Problem problem, Model model, Trace trace, View view, boolean byHand) {
    /** The table that the controls show. Rows of the picture are those of {@code problem().table()}. */
    public Table table() {
        return source.table();
    }

    /** Whether a setting other than β has changed since the model was made. */
    public boolean isStale() {
        return problem.table() != table()
                || !recipe.with(r -> r.beta = model.recipe().beta()).equals(model.recipe());
    }

    public Workspace withSource(Source other) {
        return new Workspace(other, recipe, problem, model, trace, view, byHand);
    }

    public Workspace withRecipe(Recipe other) {
        return new Workspace(source, other, problem, model, trace, view, byHand);
    }

    public Workspace withView(View other) {
        return new Workspace(source, recipe, problem, model, trace, other, byHand);
    }

    /** Another model of the same problem: a new cut, say. */
    public Workspace withModel(Model other) {
        return new Workspace(source, recipe, problem, other, trace, view, byHand);
    }

    /** β changes the current network at once, with its weights frozen. */
    public Workspace withBeta(double beta) {
        return withRecipe(recipe.with(r -> r.beta = beta))
                .withModel(model.restate(model.network().withBeta(beta)));
    }

    /** The network as it was at one of the trace's steps. */
    public Workspace replay(int index) {
        Network network = trace.steps().get(index).network();
        boolean finished = index == trace.steps().size() - 1 && trace.isComplete();
        Model shown = finished ? problem.model(network).withCut(model.cut()) : model.edit(network);
        return new Workspace(source, recipe.with(r -> r.beta = network.beta()), problem, shown, trace, view, false);
    }

    /** A network that the user has changed by hand. The node count follows it. */
    public Workspace edit(Network network) {
        Recipe made = model.recipe().with(r -> r.hidden = network.hidden());
        Problem same = problem.withNetworkOf(made);
        Model edited = same.model(network).withCut(model.cut()).edit(network);
        return new Workspace(source, recipe.with(r -> r.hidden = network.hidden()), same, edited, trace, view, true);
    }
}
