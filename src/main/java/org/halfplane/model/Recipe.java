package org.halfplane.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.halfplane.data.Limits;
import org.halfplane.net.Activation;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * Every choice that goes into a model. With the table, it gives the same model again. Columns go by their exact names.
 *
 * @param logged inputs and targets that are logged before scaling
 * @param categories numeric columns that are taken as categories
 * @param signal which of two classes the output stands for; null to choose by the names
 * @param filter a condition that rows must meet; empty for all rows
 * @param excluded single rows left out, counted from 0
 */
public record Recipe(
        List<String> targets,
        Task task,
        List<String> inputs,
        List<String> logged,
        List<String> categories,
        @Nullable String weight,
        @Nullable String group,
        @Nullable String signal,
        String filter,
        List<Integer> excluded,
        double holdout,
        Scaling scaling,
        int hidden,
        double beta,
        boolean holdSteepness,
        Activation activation,
        Method method,
        Descent descent,
        long seed) {
    public static final Recipe DEFAULT = new Draft().recipe();

    public enum Task {
        CLASSIFY,
        REGRESS
    }

    public enum Method {
        AUTO,
        BACKPROP
    }

    public Recipe {
        targets = List.copyOf(targets);
        inputs = List.copyOf(inputs);
        logged = List.copyOf(logged);
        categories = List.copyOf(categories);
        excluded = List.copyOf(excluded);
        if (hidden < 0 || hidden > Limits.HIDDEN_NODES) {
            throw new BadInput("The number of hidden nodes must be from 0 to the limit of "
                    + Formats.count(Limits.HIDDEN_NODES) + ", not " + Formats.count(hidden) + ".");
        }
        if (!(beta >= 1e-6 && beta <= 1e6)) {
            throw new BadInput("Steepness β must be from 0.000001 to 1,000,000, not " + Formats.exact(beta) + ".");
        }
        if (!(holdout >= 0 && holdout < 1)) {
            throw new BadInput(
                    "The held-out share must be at least 0 and below 1, not " + Formats.exact(holdout) + ".");
        }
    }

    /** A changed copy: {@code recipe.with(r -> r.hidden = 4)}. */
    public Recipe with(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return draft.recipe();
    }

    /** Whether training keeps every |w| at 1. */
    public boolean holdsSteepness() {
        return holdSteepness && activation.hasSteepness();
    }

    /** A recipe while it is being changed. A new one holds the defaults. */
    public static final class Draft {
        public List<String> targets = new ArrayList<>();
        public Task task = Task.CLASSIFY;
        public List<String> inputs = new ArrayList<>();
        public List<String> logged = new ArrayList<>();
        public List<String> categories = new ArrayList<>();
        public @Nullable String weight;
        public @Nullable String group;
        public @Nullable String signal;
        public String filter = "";
        public List<Integer> excluded = new ArrayList<>();
        public double holdout = 0.25;
        public Scaling scaling = Scaling.STANDARD;
        public int hidden = 3;
        public double beta = 1;
        public boolean holdSteepness;
        public Activation activation = Activation.SIGMOID;
        public Method method = Method.AUTO;
        public Descent descent = Descent.DEFAULT;
        public long seed = 1;

        private Draft() {}

        private Draft(Recipe from) {
            targets.addAll(from.targets);
            task = from.task;
            inputs.addAll(from.inputs);
            logged.addAll(from.logged);
            categories.addAll(from.categories);
            weight = from.weight;
            group = from.group;
            signal = from.signal;
            filter = from.filter;
            excluded.addAll(from.excluded);
            holdout = from.holdout;
            scaling = from.scaling;
            hidden = from.hidden;
            beta = from.beta;
            holdSteepness = from.holdSteepness;
            activation = from.activation;
            method = from.method;
            descent = from.descent;
            seed = from.seed;
        }

        private Recipe recipe() {
            return new Recipe(
                    targets,
                    task,
                    inputs,
                    logged,
                    categories,
                    weight,
                    group,
                    signal,
                    filter,
                    excluded,
                    holdout,
                    scaling,
                    hidden,
                    beta,
                    holdSteepness,
                    activation,
                    method,
                    descent,
                    seed);
        }
    }
}
