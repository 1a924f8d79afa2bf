package org.halfplane.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.halfplane.model.Fence;
import org.halfplane.model.Input;
import org.halfplane.model.Target;
import org.halfplane.text.Formats;

/** Tells the user what preparing a table did to it. */
final class ProblemNotes {
    private static final int MOST_NAMED = 20;

    private final Problem problem;
    private final List<String> notes;

    private ProblemNotes(Problem problem, List<String> earlier) {
        this.problem = problem;
        notes = new ArrayList<>(earlier);
    }

    static List<String> of(Problem problem, TrainingSplit chosen) {
        ProblemNotes all = new ProblemNotes(problem, chosen.notes());
        int unknown = chosen.split().heldOut().length - problem.split().heldOut().length;
        if (unknown > 0) {
            all.notes.add(
                    "Not scored: " + Formats.count(unknown, "held-out row") + " of a class that no training row has.");
        }
        List<WildCell> wild = problem.rows().wildCells();
        if (!wild.isEmpty()) {
            all.notes.add("Left out of training and scores for a wild cell: "
                    + wild.stream().limit(MOST_NAMED).map(WildCell::describe).collect(Collectors.joining("; "))
                    + (wild.size() > MOST_NAMED ? "; and " + Formats.count(wild.size() - MOST_NAMED) + " more." : "."));
        }
        all.constants();
        all.cells();
        all.weights();
        return all.notes;
    }

    private void constants() {
        List<String> constant = new ArrayList<>(problem.recipe().data().inputs());
        constant.removeAll(Set.copyOf(problem.encoding().names()));
        list("Left out as constant on the training rows", constant, 8);
    }

    private void cells() {
        List<String> filled = new ArrayList<>();
        List<String> floored = new ArrayList<>();
        List<String> fenced = new ArrayList<>();
        for (int i = 0; i < problem.encoding().inputs().size(); i++) {
            int index = i;
            Input input = problem.encoding().inputs().get(i);
            tally(filled, input, row -> Double.isNaN(problem.encoded().value(row, index)));
            Fence fence = input.scale().fence();
            tally(
                    fenced,
                    input,
                    row -> fence.excludes(input.position(problem.encoded().value(row, index))));
            if (input.scale().log()) {
                tally(floored, input, row -> problem.encoded().value(row, index) <= 0);
            }
        }
        if (problem.target() instanceof Target.Numbers numbers) {
            for (int k = 0; k < numbers.outputs(); k++) {
                int index = k;
                if (numbers.variables().get(k).scale().log()) {
                    tally(
                            floored,
                            numbers.variables().get(k),
                            row -> problem.truth().value(row, index) <= 0);
                }
            }
        }
        list("Filled with the training median or commonest category", filled, 6);
        list("Far from the other values, so held at a fence", fenced, 6);
        list("Zero or less, so logged as half the smallest positive value", floored, 6);
    }

    private void weights() {
        if (problem.truth().isBalanced()) {
            notes.add(
                    "Training gives every class the same total weight, so the probabilities assume that the classes are equally common.");
        }
        int negative =
                !problem.truth().isWeighted() ? 0 : count(row -> problem.truth().weight(row) < 0);
        if (negative > 0) {
            notes.add("Left out of training: " + Formats.count(negative, "row") + " with a negative weight.");
        }
    }

    private void list(String heading, List<String> items, int most) {
        if (!items.isEmpty()) {
            notes.add(heading + ": " + Formats.list(items, most) + ".");
        }
    }

    private void tally(List<String> items, Input column, IntPredicate test) {
        int cells = count(test);
        if (cells > 0) {
            items.add(Formats.count(cells, "cell") + " of " + column.name());
        }
    }

    private int count(IntPredicate test) {
        int count = 0;
        for (int[] rows : List.of(problem.split().training(), problem.split().heldOut())) {
            for (int row : rows) {
                count += test.test(row) ? 1 : 0;
            }
        }
        return count;
    }
}
