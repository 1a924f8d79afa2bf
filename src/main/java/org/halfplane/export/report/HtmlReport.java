package org.halfplane.export.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.halfplane.data.Split;
import org.halfplane.data.Table;
import org.halfplane.evaluate.Score;
import org.halfplane.export.Templates;
import org.halfplane.io.table.TableSource;
import org.halfplane.io.write.FigureFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Fence;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Scale;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.net.Loss;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;

/**
 * A self-contained HTML page, with no scripts, that says what was fitted to which data, and how well.
 *
 * @param scoredOn which rows the scores are for, such as "250 held-out rows"
 * @param standing a sentence on whether the model beats the linear model; may be empty
 * @param linear the linear model's scores in the same order; empty if there was nothing to fit it to
 */
public record HtmlReport(
        TableSource source,
        Problem problem,
        Model model,
        String scoredOn,
        List<Score> scores,
        List<Score> linear,
        String standing,
        List<CaptionedFigure> figures,
        String equations) {
    private static final double SCALE = 2;

    /** A figure with its caption, and its size in layout units. */
    public record CaptionedFigure(String caption, Figure<?> figure, int width, int height) {}

    public void write(OutputFile file) {
        file.write(out -> out.write(html().getBytes(StandardCharsets.UTF_8)));
    }

    private String html() throws IOException {
        Table table = problem.table();
        Split split = problem.split();
        Map<String, Object> page = new HashMap<>();
        page.put("table", table.name());
        page.put("equations", equations.lines().toList());
        page.put("targets", Formats.list(model.target().columns(), 6));
        page.put("summary", model.formula().summary());
        page.put("scoredOn", scores.isEmpty() ? "" : scoredOn);
        page.put("standing", standing);
        page.put("hasLinear", !linear.isEmpty());
        page.put(
                "scores",
                IntStream.range(0, scores.size()).mapToObj(this::score).toList());
        List<Object> images = new ArrayList<>();
        for (CaptionedFigure figure : figures) {
            images.add(Map.of("caption", figure.caption(), "width", figure.width(), "png", base64Png(figure)));
        }
        page.put("figures", images);
        String size = Formats.count(table.rows(), "row") + " and "
                + Formats.count(table.columns().size(), "column");
        String training = Formats.count(split.training().length) + " rows for training";
        String held = Formats.count(split.heldOut().length) + " held out"
                + (split.heldOut().length == 0 ? "" : ": " + problem.rows().description());
        page.put("rows", size + (split.training().length == 0 ? "" : ": " + training + " and " + held) + ".");
        List<String> notes = new ArrayList<>(table.notes());
        notes.addAll(problem.notes());
        page.put("notes", notes);
        List<Input> inputs = model.encoding().inputs();
        page.put("inputs", inputs.stream().map(HtmlReport::input).toList());
        page.put("settings", settings());
        ReproducingCommand again = new ReproducingCommand(source, problem, model);
        page.put("caveats", again.caveats());
        page.put("command", again.command());
        return Templates.fill("report", page, true);
    }

    private Object score(int s) {
        String linearText = linear.isEmpty() ? "" : linear.get(s).text();
        return Map.of("title", scores.get(s).title(), "model", scores.get(s).text(), "linear", linearText);
    }

    private static String base64Png(CaptionedFigure figure) throws IOException {
        PixelImage pixels = PixelImage.of(figure.figure(), figure.width(), figure.height(), SCALE, Palette.LIGHT);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        FigureFile.png(pixels.image(), png);
        return Base64.getEncoder().encodeToString(png.toByteArray());
    }

    private static Object input(Input input) {
        List<String> taken = new ArrayList<>(
                List.of(input.isCategory() ? "category" : input.scale().log() ? "logged number" : "number"));
        input.rule().sentinels().forEach(code -> taken.add(Formats.number(code, 12) + " is missing"));
        String range = input.isCategory()
                ? Formats.list(input.labels(), 12)
                : input.describe(input.min()) + " to " + input.describe(input.max());
        String fill = input.describe(input.typical());
        Scale scale = input.scale();
        String fence = scale.fence().equals(Fence.NONE)
                ? "no fence"
                : Formats.number(scale.unstraighten(scale.fence().low()), 6) + " to "
                        + Formats.number(scale.unstraighten(scale.fence().high()), 6);
        return Map.of(
                "name", input.title(), "kind", String.join("; ", taken), "range", range, "fence", fence, "fill", fill);
    }

    private List<Object> settings() {
        Recipe recipe = model.recipe().with(NetworkRecipe.BETA, model.network().beta());
        Map<String, String> all = new LinkedHashMap<>();
        for (Setting<?> setting : Recipe.SETTINGS) {
            // The inputs have a table of their own.
            if (setting.appliesTo(recipe) && setting != DataRecipe.INPUTS) {
                all.put(setting.title(), describe(recipe, setting));
            }
        }
        if (model.target().loss() == Loss.LOGISTIC) {
            all.put("Cut", model.target().names().get(0) + " above " + Formats.number(model.cut(), 6));
        }
        all.values().removeIf(String::isEmpty);
        return all.keySet().stream()
                .<Object>map(name -> Map.of("name", name, "value", all.get(name)))
                .toList();
    }

    private static <T> String describe(Recipe recipe, Setting<T> setting) {
        return setting.type().describe(recipe.get(setting));
    }
}
