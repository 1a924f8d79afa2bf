package org.halfplane.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.data.TableFingerprint;
import org.halfplane.model.CategoryVariable;
import org.halfplane.model.Encoding;
import org.halfplane.model.Fence;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Predictions;
import org.halfplane.model.Scale;
import org.halfplane.model.Target;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.net.Activation;
import org.halfplane.net.Loss;
import org.halfplane.net.Network;
import org.halfplane.net.Shape;
import org.halfplane.text.LimitSign;

/** A random model with awkward names, and synthetic rows that try every rule for a cell. */
public record Specimen(Model model, Table table) {
    public static final int ROWS = 16;

    private static final List<String> NAMES = List.of(
            "Mn",
            "X",
            "label",
            "say \"hi\" 'x'",
            "a*/b /* c",
            "two\nlines",
            "Açaí µg",
            "=1+1",
            "back\\u000aslash\\",
            "<b>&amp;]]>",
            "what??/ %s $1 «id» §",
            "温度 😀",
            "_x0041_",
            "p_signal",
            "IDEAL");

    /** Each activation with each task, then each task with no hidden nodes. */
    public static List<Specimen> all() {
        return all(NAMES);
    }

    /** For ONNX Runtime's Java binding, which garbles any letter past U+FFFF in a string tensor. */
    static List<Specimen> withoutEmoji() {
        return all(NAMES.stream().map(name -> name.replace("😀", "☺")).toList());
    }

    private static List<Specimen> all(List<String> pool) {
        List<Specimen> all = new ArrayList<>();
        for (int i = 0; i < 21; i++) {
            all.add(random(i, i < 18 ? 1 + i % 4 : 0, 1 + i % 5, pool));
        }
        all.add(withEveryKindOfLabel());
        return all;
    }

    public static Specimen random(int seed, int hidden, int inputCount) {
        return random(seed, hidden, inputCount, NAMES);
    }

    private static Specimen random(int seed, int hidden, int inputCount, List<String> pool) {
        Random random = new Random(seed * 7919L + 1);
        List<String> names = awkward(pool, inputCount + 3, random);
        List<Input> inputs = new ArrayList<>();
        for (String name : names.subList(3, names.size())) {
            inputs.add(
                    random.nextInt(3) == 0
                            ? category(name, pool, random)
                            : numeric(name, random.nextInt(4) > 0, random));
        }
        Target target = seed % 3 == 2
                ? numbers(names.subList(0, 1 + seed / 3 % 3), random)
                : new Target.Classes(names.get(0), awkward(pool, seed % 3 == 0 ? 2 : 3 + random.nextInt(3), random));
        Encoding encoding = new Encoding(inputs);
        Shape shape =
                new Shape(encoding.width(), hidden, target.outputs(), Activation.values()[seed / 3 % 6], target.loss());
        double[] weights = random.doubles(shape.size(), -1, 1)
                .map(w -> w / Math.sqrt(1 + hidden / 8.0))
                .toArray();
        Network network = new Network(shape, weights, seed % 2 == 0 ? 3 : 900 * random.nextDouble());
        if (hidden > 2) {
            network = network.withNode(1, new Network.Node(true, 0.3));
        }
        double cut = 0.2 + 0.6 * random.nextDouble();
        Model model = new Model(
                Recipe.DEFAULT,
                encoding,
                target,
                network,
                cut,
                new Model.Origin(new TableFingerprint(random.nextLong(), 7), true));
        return new Specimen(
                model,
                Table.of(
                        "rows",
                        inputs.stream().map(input -> column(input, random)).toArray(Column[]::new)));
    }

    /** A logged target has a factor. */
    private static Target numbers(List<String> names, Random random) {
        List<NumericVariable> variables =
                names.stream().map(name -> numeric(name, false, random)).toList();
        return new Target.Numbers(
                variables,
                variables.stream()
                        .map(variable -> variable.scale().log() ? 1.37 : 1.0)
                        .toList());
    }

    /** Labels and classes that differ only by case, and true and false as labels and as numbers. */
    static Specimen withEveryKindOfLabel() {
        CellRule flags = new CellRule(CellRule.Censored.HALF, List.of(), true);
        Encoding encoding = new Encoding(List.of(
                new CategoryVariable("gene", List.of("AA", "Aa", "aa", "other"), 1, false),
                new CategoryVariable("unit", List.of("mPa", "MPa"), 0, false),
                new CategoryVariable("flag", List.of("FALSE", "TRUE"), 1, true),
                new CategoryVariable("old flag", List.of("FALSE", "TRUE"), 1, false),
                new CategoryVariable("bit", List.of("0", "1"), 0, true),
                new NumericVariable("count", "", flags, Scale.NONE, 0.5, 0, 1)));
        Target target = new Target.Classes("y", List.of("BB", "Bb", "bb"));
        Shape shape = new Shape(encoding.width(), 2, 3, Activation.TANH, target.loss());
        Network network =
                new Network(shape, new Random(5).doubles(shape.size(), -1, 1).toArray(), 1);
        Model one = identity();
        String truths = "0,1,TRUE,FALSE,true,false,yes,No,Y,n,T,f,,maybe,0,FALSE";
        return new Specimen(
                new Model(one.recipe(), encoding, target, network, one.cut(), one.origin()),
                Table.of(
                        "rows",
                        labels("gene", "AA,Aa,aa,aA,OTHER,Other,other,,ab,aa,AA,aA,aa,Aa,AA,aa"),
                        labels("unit", "mPa,MPa,mpa,MPA,,MPa,mPa,Pa,MPa,MPa,mPa,mPa,MPa,mpa,mPa,MPa"),
                        labels("flag", truths),
                        labels("old flag", truths),
                        labels("bit", truths),
                        labels("count", truths)));
    }

    private static LabelColumn labels(String name, String cells) {
        return LabelColumn.of(name, List.of(cells.split(",", -1)));
    }

    /** y = x, where a missing x is 4 and the fence is at ±1000. */
    static Model identity() {
        Scale none = new Scale(false, 0, 0, 1);
        Scale fenced = new Scale(false, 0, 0, 1, new Fence(-1000, 1000));
        NumericVariable x =
                new NumericVariable("x", "", new CellRule(CellRule.Censored.HALF, List.of(-999.0)), fenced, 4, 0, 10);
        Target y = new Target.Numbers(List.of(new NumericVariable("y", "", CellRule.PLAIN, none, 4, 0, 10)));
        Network network = new Network(new Shape(1, 0, 1, Activation.SIGMOID, Loss.SQUARED), new double[] {1, 0}, 1);
        return new Model(
                Recipe.DEFAULT,
                new Encoding(List.of(x)),
                y,
                network,
                Model.EVEN_CUT,
                new Model.Origin(new TableFingerprint(0, 7), true));
    }

    /** y = Co + 2 CO: two inputs whose names differ only by case. */
    static Model twins() {
        Model one = identity();
        Scale none = new Scale(false, 0, 0, 1);
        List<Input> inputs = Stream.of("Co", "CO")
                .<Input>map(name -> new NumericVariable(name, "", CellRule.PLAIN, none, 4, 0, 10))
                .toList();
        Network network = new Network(new Shape(2, 0, 1, Activation.SIGMOID, Loss.SQUARED), new double[] {1, 2, 0}, 1);
        return new Model(one.recipe(), new Encoding(inputs), one.target(), network, one.cut(), one.origin());
    }

    /** As many of the inputs that take the most code as a Java export allows. */
    static Specimen largestForJava() {
        Random random = new Random(1);
        CellRule rule = new CellRule(CellRule.Censored.MISSING, List.of(-999.0, 9999.0));
        List<Input> inputs = IntStream.range(0, 998)
                .<Input>mapToObj(i -> new NumericVariable(
                        "x" + i,
                        "",
                        rule,
                        new Scale(true, 0.1, 0.3, 70, new Fence(-2 - i / 1e3, 3 + i / 1e3)),
                        2,
                        0.2,
                        5))
                .toList();
        Target target = new Target.Classes("y", List.of("a", "b"));
        Shape shape = new Shape(998, 1, 1, Activation.TANH, target.loss());
        Network network = new Network(shape, random.doubles(shape.size(), -1, 1).toArray(), 1);
        Model model = new Model(
                Recipe.DEFAULT,
                new Encoding(inputs),
                target,
                network,
                0.5,
                new Model.Origin(new TableFingerprint(0, 7), true));
        return new Specimen(
                model,
                Table.of(
                        "rows",
                        inputs.stream().map(input -> column(input, random)).toArray(Column[]::new)));
    }

    private static List<String> awkward(List<String> pool, int count, Random random) {
        List<String> names = new ArrayList<>(pool);
        Collections.shuffle(names, random);
        IntStream.range(names.size(), count).forEach(i -> names.add("column " + i));
        return names.subList(0, count);
    }

    private static CategoryVariable category(String name, List<String> pool, Random random) {
        List<String> labels = random.nextInt(3) == 0 ? List.of("-1", "0.5", "007", "10") : awkward(pool, 4, random);
        return new CategoryVariable(name, labels, random.nextInt(4), false);
    }

    private static NumericVariable numeric(String name, boolean fenced, Random random) {
        double size = Math.pow(10, random.nextInt(-6, 6));
        boolean log = random.nextInt(3) == 0;
        Scale scale = log
                ? new Scale(true, size / 200, Math.log(size) - 1, 0.7)
                : switch (random.nextInt(3)) {
                    case 0 -> new Scale(false, 0, size * random.nextGaussian(), size / 3);
                    case 1 -> new Scale(false, 0, -size, 2 * size);
                    default -> new Scale(false, 0, 0, size < 10 ? 1 : size);
                };
        if (fenced) {
            Fence fence = log ? new Fence(Math.log(size / 100), Math.log(3 * size)) : new Fence(-2 * size, 3 * size);
            scale = new Scale(log, scale.floor(), scale.offset(), scale.spread(), fence);
        }
        List<Double> sentinels = List.of(-999.0, 9999.0).subList(0, random.nextInt(3));
        CellRule rule = new CellRule(CellRule.Censored.values()[random.nextInt(3)], sentinels);
        return new NumericVariable(name, "ppm", rule, scale, size * random.nextDouble(), -size, size);
    }

    /** The first rows are odd in every column at once; the last is ordinary. */
    private static Column column(Input input, Random random) {
        if (input instanceof CategoryVariable category) {
            List<String> cells = new ArrayList<>(List.of("", "never seen", "7"));
            cells.add(category.labels().get(1).toUpperCase(Locale.ROOT));
            cells.add(category.labels().get(2).toLowerCase(Locale.ROOT));
            random.ints(ROWS - cells.size(), 0, 4)
                    .forEach(label -> cells.add(category.labels().get(label)));
            return LabelColumn.of(input.name(), cells);
        }
        NumericVariable numeric = (NumericVariable) input;
        double[] written =
                random.doubles(ROWS, -0.3 * numeric.max(), 1.3 * numeric.max()).toArray();
        written[0] = Double.NaN;
        written[1] = 0;
        for (int s = 0; s < numeric.rule().sentinels().size(); s++) {
            written[2 + s] = numeric.rule().sentinels().get(s);
        }
        written[5] = Math.abs(written[5]);
        // Beyond each end of the fence, if there is one.
        written[11] = 4 * numeric.max();
        written[12] = -3 * numeric.max();
        written[7 + random.nextInt(4)] = Double.NaN;
        return new NumberColumn(
                input.name(),
                "",
                written,
                BitSet.valueOf(new long[] {1 << 5}),
                BitSet.valueOf(new long[] {1 << 6}),
                numeric.rule());
    }

    public List<Input> inputs() {
        return model.encoding().inputs();
    }

    /** A number where a spreadsheet would have one, null for a blank, and otherwise text. */
    Object cell(int row, int input) {
        String text = table.columns().get(input).text(row);
        return text.isEmpty() ? null : text.matches("-?(?!00)[\\d.]+(e-?\\d+)?") ? (Object) Double.valueOf(text) : text;
    }

    /** For a format that takes numbers alone: a detection limit is worked out first. */
    double number(int row, int input) {
        NumberColumn column = inputs().get(input).rule().read(table.columns().get(input));
        return column.limitSign(row) == LimitSign.NONE ? column.written(row) : column.value(row);
    }

    /** @param chosen the position of the predicted class; ignored for numeric targets */
    void assertAnswers(int row, double[] answers, int chosen) {
        Predictions own = new Predictions(model, model.encoding().on(table), new int[] {row});
        String where = model.formula().summary() + " " + model.encoding().names() + ", row " + row;
        assertThat(answers).as(where).hasSize(model.target().names().size());
        for (int k = 0; k < answers.length; k++) {
            double expected = own.answer(0, k);
            assertThat(answers[k]).as(where).isCloseTo(expected, within(1e-9 * Math.max(1, Math.abs(expected))));
        }
        if (classifies()) {
            assertThat(chosen).as(where).isEqualTo(own.chosen(0));
        }
    }

    boolean classifies() {
        return model.target() instanceof Target.Classes;
    }
}
