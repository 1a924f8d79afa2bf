package org.halfplane.workflow;

import java.util.List;
import java.util.Set;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Labels;
import org.halfplane.data.Table;
import org.halfplane.model.Recipe;

/** The choices that a table starts with. */
public final class Defaults {
    private Defaults() {}

    public static Recipe recipe(Table table) {
        String target = table.names().stream()
                .filter(name -> Set.of("class", "label", "target", "species").contains(Labels.key(name)))
                .findFirst()
                .orElse(table.names().get(table.columns().size() - 1));
        return forTargets(table, Recipe.DEFAULT, List.of(target));
    }

    /** The base with these targets, and the task and inputs that suit them. */
    public static Recipe forTargets(Table table, Recipe base, List<String> targets) {
        List<String> names =
                targets.stream().map(name -> table.column(name).name()).toList();
        Column first = table.column(names.get(0));
        boolean classes = names.size() == 1
                && (first instanceof LabelColumn || first.asLabels().labels().size() <= 10);
        return base.with(r -> {
            r.targets = names;
            r.task = classes ? Recipe.Task.CLASSIFY : Recipe.Task.REGRESS;
            r.inputs = table.names().stream()
                    .filter(name -> !names.contains(name) && !name.equals(base.weight()) && !name.equals(base.group()))
                    .toList();
        });
    }
}
