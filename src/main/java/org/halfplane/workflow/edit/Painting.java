package org.halfplane.workflow.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.Labels;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.io.table.TableSource;
import org.halfplane.model.FitTrace;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.net.Network;
import org.halfplane.plot.ViewSettings;
import org.halfplane.problem.Problem;
import org.halfplane.problem.RowSample;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.halfplane.workflow.Document;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;
import org.jspecify.annotations.Nullable;

/** Adding, erasing and relabelling points, always on a copy of the table that holds its two inputs and its target. */
public final class Painting {
    private static final String NAME = "painted.csv";
    /** These refer to columns or rows that the copy lacks. */
    private static final List<Setting<?>> ROW_SETTINGS =
            List.of(DataRecipe.WEIGHT, DataRecipe.GROUP, DataRecipe.FILTER, DataRecipe.EXCLUDED);

    /** One row: the model's first and second input in the table's units, and its class or value as text. */
    public record Point(double first, double second, String label) {}

    private Painting() {}

    /** No points, on axes from 0 to 10. */
    public static Workspace blankCanvas() {
        Recipe recipe = Example.TRIANGLE.recipe();
        Workspace triangle = Workspace.untrained(Example.TRIANGLE.source(), recipe);
        Network start = triangle.model().network();
        Model undecided = triangle.model()
                .withEditedNetwork(start.withWeights(new double[start.shape().size()]));
        Workspace empty = Workspace.of(TableSource.of(table(undecided, List.of())), undecided);
        ViewSettings view = empty.view().zoomed(new ViewSettings.Zoom(0, 10, 0, 10));
        return empty.withView(view).inDocument(empty.document(), true).asNewDocument(true);
    }

    /** Painting needs exactly two numeric inputs and one target. */
    public static boolean suits(Model model) {
        return model.inputs().size() == 2
                && model.inputs().stream().noneMatch(Input::isCategory)
                && model.encoding().columnNames().equals(model.encoding().names())
                && model.target().columns().size() == 1;
    }

    /** Whether a painting has fewer than two classes so far, which is normal at first and not an error. */
    public static boolean lacksAClass(Workspace now) {
        Table table = now.table();
        Column labels = table.find(now.model().target().columns().get(0)).orElse(null);
        if (!now.isPainting() || !now.model().classifies() || labels == null) {
            return false;
        }
        return IntStream.range(1, table.rows()).allMatch(row -> labels.text(row).equals(labels.text(0)));
    }

    /** The workspace with its points changed, and its lines where they were. */
    public static Workspace change(Workspace now, UnaryOperator<List<Point>> change) {
        Model model = now.model();
        if (!suits(model)) {
            throw new BadInput("Points can be painted when there are exactly two numeric inputs and one target.");
        }
        if (now.problem().table().rows() > RowSample.MOST_POINTS) {
            throw new BadInput("Points can be painted on a table of up to "
                    + Formats.count(RowSample.MOST_POINTS, "row") + ", since a larger one is not drawn whole.");
        }
        List<Point> before = points(now);
        List<Point> after = change.apply(before);
        if (after.equals(before)) {
            return now;
        }
        Table table = table(model, after);
        List<String> present = after.stream().map(Point::label).distinct().toList();
        String signal = model.target().names().get(0);
        boolean hasSignal = model.classifies() && present.contains(signal);
        Recipe recipe = now.recipe()
                .copying(Recipe.DEFAULT, ROW_SETTINGS)
                .with(DataRecipe.TARGETS, model.target().columns())
                .copying(model.recipe(), DataRecipe.TASK)
                .with(DataRecipe.INPUTS, model.encoding().names())
                .with(DataRecipe.SIGNAL, hasSignal ? signal : "");
        Recipe sized = recipe.with(NetworkRecipe.HIDDEN, model.network().hidden())
                .with(NetworkRecipe.ACTIVATION, model.network().activation());
        Problem problem = trainable(table, sized)
                .filter(fresh -> NetworkTransfer.of(model, fresh).isPresent())
                .orElseGet(() -> Problem.of(table, model));
        Network network = NetworkTransfer.of(model, problem).orElseThrow();
        Model carried = problem.model(network).withCut(model.cut()).withEditedNetwork(network);
        // The copy lacks the other columns and the rows left out, so it must not be saved over the original's project.
        Document document =
                now.isPainting() ? now.document() : new Document(now.document().isUsersOwn());
        TableSource source = TableSource.of(table);
        return new Workspace(source, recipe, problem, carried, FitTrace.NONE, now.view(), now.byHand(), true, document);
    }

    /** Empty until there are enough points, of two classes, to train on. */
    private static Optional<Problem> trainable(Table table, Recipe recipe) {
        try {
            return Optional.of(Problem.of(table, recipe));
        } catch (BadInput notYet) {
            return Optional.empty();
        }
    }

    private static List<Point> points(Workspace now) {
        Problem problem = now.problem();
        Table table = problem.table();

        @Nullable Column target = table.find(problem.target().columns().get(0)).orElse(null);
        boolean numeric = problem.target() instanceof Target.Numbers;
        Split split = problem.split();
        List<Point> points = new ArrayList<>();
        for (int row = 0; target != null && row < table.rows(); row++) {
            if (now.isPainting() || split.isTraining(row) || split.isHeldOut(row)) {
                String label = numeric ? Double.toString(problem.truth().value(row, 0)) : target.text(row);
                double[] values = problem.encoded().values(row);
                points.add(new Point(values[0], values[1], label));
            }
        }
        return points;
    }

    private static Table table(Model model, List<Point> points) {
        List<String> names = model.encoding().names();
        String target = model.target().columns().get(0);
        List<String> labels = points.stream().map(Point::label).toList();
        double[] first = points.stream().mapToDouble(Point::first).toArray();
        double[] second = points.stream().mapToDouble(Point::second).toArray();
        DoubleStream values = labels.stream().mapToDouble(Labels::number);
        Column answers =
                model.classifies() ? LabelColumn.of(target, labels) : NumberColumn.of(target, values.toArray());
        return Table.of(NAME, NumberColumn.of(names.get(0), first), NumberColumn.of(names.get(1), second), answers);
    }
}
