package org.halfplane;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.Model;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Task;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.halfplane.workflow.fit.WatchedFit;

/** Synthetic tables and workspaces for tests. */
public final class Tables {
    private Tables() {}

    private static final class Trained {
        static final Workspace TRIANGLE =
                WatchedFit.train(Workspace.untrained(Example.TRIANGLE.source(), Example.TRIANGLE.recipe()));
    }

    public static Workspace triangle() {
        return Trained.TRIANGLE;
    }

    /** Inputs a, b, c… uniform on 0 to 10, and a last column y of the text or numbers that the rule gives. */
    public static Table uniform(int rows, int inputs, Function<double[], Object> rule) {
        SplittableRandom random = new SplittableRandom(7);
        List<double[]> points = IntStream.range(0, rows)
                .mapToObj(row -> random.doubles(inputs, 0, 10).toArray())
                .toList();
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < inputs; i++) {
            int input = i;
            columns.add(NumberColumn.of(
                    i < 24 ? Character.toString('a' + i) : "x" + i,
                    points.stream().mapToDouble(point -> point[input]).toArray()));
        }
        List<Object> answers = points.stream().map(rule).toList();
        columns.add(
                answers.get(0) instanceof Double
                        ? NumberColumn.of(
                                "y",
                                answers.stream().mapToDouble(Double.class::cast).toArray())
                        : LabelColumn.of(
                                "y", answers.stream().map(Object::toString).toList()));
        return Table.of("synthetic.csv", columns.toArray(Column[]::new));
    }

    /** The last column from all the others, untrained. */
    public static Workspace open(Table table, UnaryOperator<Recipe> settings) {
        int last = table.columns().size() - 1;
        return Workspace.untrained(
                TableSource.of(table),
                settings.apply(Recipe.DEFAULT
                        .with(DataRecipe.TARGETS, table.names().subList(last, last + 1))
                        .with(DataRecipe.INPUTS, table.names().subList(0, last))
                        .with(
                                DataRecipe.TASK,
                                table.columns().get(last) instanceof NumberColumn ? Task.REGRESS : Task.CLASSIFY)));
    }

    public static Workspace trained(Table table, UnaryOperator<Recipe> settings) {
        return WatchedFit.train(open(table, settings));
    }

    public static Predictions predictions(Model model, Table table) {
        return new Predictions(
                model,
                model.encoding().on(table),
                IntStream.range(0, table.rows()).toArray());
    }
}
