package org.halfplane.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.halfplane.concurrent.Progress;
import org.halfplane.export.report.ReproducingCommand;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.problem.Problem;
import org.halfplane.workflow.advice.ColumnAdvice;
import org.halfplane.workflow.advice.Doubt;
import org.halfplane.workflow.results.OtherReading;

/** Words each doubt for the command line: the options that take the other reading, and what that would score. */
final class DoubtNotes {
    private DoubtNotes() {}

    static List<String> of(Problem problem, ColumnAdvice advice, boolean withScores) {
        List<String> notes = new ArrayList<>();
        for (Doubt doubt : Doubt.all(problem, advice)) {
            Optional<String> score = withScores ? OtherReading.score(problem, doubt, Progress.NONE) : Optional.empty();
            notes.add(doubt.text() + " " + doubt.action() + " with "
                    + options(problem.recipe(), doubt.change().apply(problem.recipe()))
                    + score.map(text -> ", which " + text).orElse("") + ".");
        }
        if (!problem.rows().wildCells().isEmpty()) {
            notes.add("If the wild cells are right, use their rows with " + DataRecipe.KEEP_WILD.option() + ".");
        }
        return notes;
    }

    private static String options(Recipe from, Recipe to) {
        List<String> words = new ArrayList<>();
        for (Setting<?> setting : List.of(DataRecipe.WEIGHT, DataRecipe.GROUP, DataRecipe.SPLIT)) {
            if (!from.get(setting).equals(to.get(setting))) {
                to.words(setting).forEach(word -> words.addAll(List.of(setting.option(), word)));
            }
        }
        for (String name : to.data().inputs()) {
            words.addAll(from.data().inputs().contains(name) ? List.of() : List.of("--include", name));
        }
        for (String name : from.data().inputs()) {
            words.addAll(
                    to.data().inputs().contains(name) || ColumnAdvice.hasOtherRole(to, name)
                            ? List.of()
                            : List.of("--ignore", name));
        }
        return words.stream().map(ReproducingCommand::quoted).collect(Collectors.joining(" "));
    }
}
