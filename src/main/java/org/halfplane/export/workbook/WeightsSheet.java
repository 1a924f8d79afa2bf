package org.halfplane.export.workbook;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.export.LabelSpellings;
import org.halfplane.model.Formula;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;
import org.halfplane.text.LimitSign;
import org.jspecify.annotations.Nullable;

/** Writes the sheet of every number and name in the model, and gives the formulas their addresses. */
final class WeightsSheet {
    /** The columns of the row that describes a numeric input or target, in order. */
    enum Constant {
        NAME("Column"),
        OFFSET("Offset"),
        SPREAD("Spread"),
        FLOOR("Logged: 0 or less is"),
        FILL("Missing is"),
        BELOW("<x is x times"),
        ABOVE(">x is x times"),
        MIN("Training min"),
        MAX("Training max"),
        FENCE_LOW("Low fence, after log"),
        FENCE_HIGH("High fence, after log"),
        SENTINELS("Codes for missing");

        private final String title;

        Constant(String title) {
            this.title = title;
        }
    }

    /**
     * The addresses of a category's name and commonest label, and of its spellings.
     *
     * @param cased the spellings whose letter case must match; null if there are none
     * @param anyCase the other spellings; null if there are none
     */
    record Lookup(
            String name,
            String fill,
            @Nullable Spellings cased,
            @Nullable Spellings anyCase) {}

    /** The ranges that hold some spellings as they are matched, and the label number of each. */
    record Spellings(String keys, String positions) {}

    private final SheetCells cells;
    private final Map<Input, Integer> numberRows = new HashMap<>();
    private final Map<Input, Lookup> lookups = new HashMap<>();
    private final Map<Formula.Layer, Integer> layerRows = new HashMap<>();
    private int classRow;
    private int row;

    WeightsSheet(SheetCells cells, Formula formula) {
        this.cells = cells;
        IntStream.rangeClosed(0, Constant.SENTINELS.ordinal())
                .forEach(column -> cells.sheet().width(column, 20));
        int count = formula.hidden().nodes();
        List<String> nodes = IntStream.range(0, count).mapToObj(Model::nodeName).toList();
        List<String> features = formula.encoding().featureNames();
        if (!nodes.isEmpty()) {
            writeLayer("Hidden node", formula.hidden(), nodes, features);
        }
        writeLayer("Output", formula.output(), formula.target().names(), nodes.isEmpty() ? features : nodes);
        List<Input> inputs = new ArrayList<>(formula.encoding().inputs());
        if (formula.target() instanceof Target.Numbers numbers) {
            inputs.addAll(numbers.variables());
        } else {
            classes(formula);
        }
        if (inputs.stream().anyMatch(input -> !input.isCategory())) {
            heading(Stream.of(Constant.values()).map(each -> each.title).toList());
            inputs.stream().filter(input -> !input.isCategory()).forEach(this::writeNumber);
            row++;
        }
        inputs.stream().filter(Input::isCategory).forEach(this::writeCategory);
    }

    private void writeLayer(String title, Formula.Layer layer, List<String> nodes, List<String> from) {
        List<String> titles = new ArrayList<>(List.of(title));
        titles.addAll(from);
        titles.add("Threshold");
        heading(titles);
        layerRows.put(layer, row);
        for (int node = 0; node < layer.nodes(); node++, row++) {
            cells.put(row, 0, List.of(nodes.get(node)));
            cells.put(row, 1, Arrays.stream(layer.row(node)).boxed().toList());
        }
        row++;
    }

    private void classes(Formula formula) {
        classRow = row;
        cells.heading(row, 0, List.of("Classes"), SheetCells.GREY);
        cells.put(row++, 1, formula.target().names());
        if (formula.target().loss() == Loss.LOGISTIC) {
            cells.heading(row, 0, List.of("Cut"), SheetCells.GREY);
            cells.put(row++, 1, List.of(formula.cut()));
        }
        row++;
    }

    private void writeNumber(Input input) {
        Scale scale = input.scale();
        numberRows.put(input, row);
        double floor = scale.log() ? scale.floor() : Double.NaN;
        cells.put(row, 0, List.of(input.name(), scale.offset(), scale.spread(), floor));
        double below = input.rule().apply(1, LimitSign.BELOW);
        double above = input.rule().apply(1, LimitSign.ABOVE);
        List<Double> fromFill = List.of(
                input.typical(),
                below,
                above,
                input.min(),
                input.max(),
                scale.fence().low(),
                scale.fence().high());
        cells.put(row, Constant.FILL.ordinal(), fromFill);
        cells.put(row++, Constant.SENTINELS.ordinal(), input.rule().sentinels());
    }

    private void writeCategory(Input category) {
        String name = cells.cell(row, 0);
        String fill = cells.cell(row, 4);
        cells.put(row, 4, List.of((int) category.typical() + 1));
        heading(List.of(category.name(), "Label number", "Matched as", "Missing or unseen is"));
        Map<Object, Integer> anyCase = new LinkedHashMap<>(LabelSpellings.ignoringAsciiCase(category));
        anyCase.putAll(LabelSpellings.numbers(category));
        Spellings cased = writeSpellings(LabelSpellings.caseSensitive(category), InputSteps::casedKey);
        lookups.put(category, new Lookup(name, fill, cased, writeSpellings(anyCase, InputSteps::key)));
        row++;
    }

    private @Nullable Spellings writeSpellings(Map<?, Integer> spellings, UnaryOperator<String> key) {
        int top = row;
        spellings.forEach((spelling, position) -> {
            cells.put(row, 0, List.of(spelling, position + 1));
            cells.formula(row, 2, key.apply(cells.cell(row, 0)) + "&\"\"");
            row++;
        });
        return row == top ? null : new Spellings(cells.range(top, 2, row - 1, 2), cells.range(top, 1, row - 1, 1));
    }

    private void heading(List<String> titles) {
        cells.heading(row++, 0, titles, SheetCells.GREY);
    }

    String of(Input input, Constant constant) {
        return cells.cell(Objects.requireNonNull(numberRows.get(input)), constant.ordinal());
    }

    String sentinels(Input input) {
        int at = Objects.requireNonNull(numberRows.get(input));
        int left = Constant.SENTINELS.ordinal();
        return cells.range(at, left, at, left + input.rule().sentinels().size() - 1);
    }

    Lookup of(Input category) {
        return Objects.requireNonNull(lookups.get(category));
    }

    /** The formula for a node's weighted sum of a range of values, plus its threshold. */
    String sum(Formula.Layer layer, int node, String values) {
        int at = Objects.requireNonNull(layerRows.get(layer)) + node;
        return "SUMPRODUCT(" + cells.range(at, 1, at, layer.inputs()) + "," + values + ")+"
                + cells.cell(at, layer.inputs() + 1);
    }

    String classes(int count) {
        return cells.range(classRow, 1, classRow, count);
    }

    String cut() {
        return cells.cell(classRow + 1, 1);
    }
}
