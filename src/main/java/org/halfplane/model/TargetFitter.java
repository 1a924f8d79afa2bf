package org.halfplane.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.LabelLookup;
import org.halfplane.data.Labels;
import org.halfplane.data.Limits;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Scaling;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** Fits a recipe's target to a table. */
public final class TargetFitter {
    private static final Set<String> SIGNALS = Set.of("signal", "sig", "s", "true", "t", "yes", "y", "positive", "pos");
    private static final Set<String> BACKGROUNDS =
            Set.of("background", "bkg", "bg", "b", "false", "no", "n", "negative", "neg", "other", "none");

    private TargetFitter() {}

    /** The classes that these rows have. */
    public static Target.Classes classes(Table table, DataRecipe recipe, int[] rows) {
        if (recipe.targets().size() > 1) {
            throw new BadInput("Several targets must all be numbers. To classify, choose one target.");
        }
        LabelColumn column = table.column(recipe.targets().get(0)).asLabels();
        String name = Formats.quoted(column.name());
        CategoryVariable found = CategoryVariable.fit(column, rows);
        List<String> names = new ArrayList<>(found.labels());
        if (names.size() == 1) {
            throw new BadInput("The target " + name + " has only one class, " + Formats.quoted(names.get(0))
                    + ". Choose a target with at least two.");
        } else if (names.size() > Limits.CLASSES) {
            throw new BadInput("The target " + name + " has " + Formats.count(names.size(), "class")
                    + ", past the limit of " + Limits.CLASSES + ". Choose another target, or predict it as a number.");
        }
        if (names.size() == 2) {
            Collections.rotate(names, signal(names, recipe, found.commonest()));
        }
        return new Target.Classes(column.name(), names);
    }

    /** The class that the user named; else one named like a signal; else the larger number; else the rarer. */
    private static int signal(List<String> names, DataRecipe recipe, int commonest) {
        List<String> keys = names.stream().map(Labels::key).toList();
        String named = recipe.signal();
        if (named != null) {
            int index = new LabelLookup(names).indexOf(named);
            if (index < 0) {
                throw new BadInput("The signal must be one of the classes " + Formats.list(names, 2) + ", not "
                        + Formats.quoted(named) + ".");
            }
            return index;
        }
        // Classes that differ only by case, such as S and s, have names that say nothing.
        for (int k = 0; k < 2 && !keys.get(0).equals(keys.get(1)); k++) {
            if (SIGNALS.contains(keys.get(k)) || BACKGROUNDS.contains(keys.get(1 - k))) {
                return k;
            }
        }
        for (String word : List.of("background", "signal")) {
            if (keys.get(0).contains(word) != keys.get(1).contains(word)) {
                return keys.get(0).contains(word) == word.equals("signal") ? 0 : 1;
            }
        }
        return Double.isNaN(Labels.number(names.get(1))) ? 1 - commonest : 1;
    }

    /** Each target's scale on the training rows. */
    public static Target.Numbers numbers(Table table, DataRecipe recipe, int[] rows) {
        List<NumericVariable> variables = new ArrayList<>();
        for (String name : recipe.targets()) {
            Column column = table.column(name);
            NumberColumn numbers = column.asNumbers();
            if (!Encoding.varies(numbers, rows)) {
                throw new BadInput("The target " + Formats.quoted(column.name())
                        + " has only one value on the training rows. Choose a target that varies.");
            }
            variables.add(NumericVariable.fit(
                    numbers, rows, recipe.logged().contains(column.name()), Scaling.STANDARD, false));
        }
        return new Target.Numbers(variables);
    }
}
