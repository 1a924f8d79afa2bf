package org.halfplane.io.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.halfplane.plot.Box;
import org.halfplane.plot.Figure;
import org.halfplane.plot.LineStyle;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.TextStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class FigureFileTest {
    private static final int RED = 0xFFFF0000;
    private static final String TEXT = "</text><script>é & ]]>";

    private static final Figure<Box> FIGURE = surface -> {
        Box corner = new Box(0, 0, 20, 10);
        PixelImage shading = PixelImage.opaque(surface.pixels(20), surface.pixels(10));
        Arrays.fill(shading.pixels(), RED);
        surface.image(shading, corner);
        surface.line(LineStyle.of(RED, 1), 30, 40, 150, 90);
        surface.text(TextStyle.of(RED).bolded(), TEXT, 10, 60);
        return corner;
    };

    @TempDir
    Path folder;

    @Test
    void aPngHasTheChosenSizeOnPaper() throws Exception {
        BufferedImage png = ImageIO.read(write("a.PNG", 200).toFile());
        assertThat(List.of(png.getWidth(), png.getHeight())).containsExactly(400, 200);
        assertThat(png.getRGB(39, 19)).isEqualTo(RED);
        assertThat(png.getRGB(39, 199)).isEqualTo(Palette.LIGHT.background());
    }

    @Test
    void anSvgHasRealLinesAndText() throws Exception {
        Document svg = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(write("a.svg", 200).toFile());
        Element text = first(svg, "text");
        assertThat(svg.getDocumentElement().getAttribute("viewBox")).isEqualTo("0 0 200 100");
        assertThat(text.getTextContent()).isEqualTo(TEXT);
        assertThat(text.getAttribute("font-weight") + ((Element) text.getParentNode()).getAttribute("font-weight"))
                .isEqualTo("bold");
        assertThat(first(svg, "path").getAttribute("d")).isEqualTo("M30 40 L150 90");
        String shading = first(svg, "image").getAttributeNS("http://www.w3.org/1999/xlink", "href");
        byte[] png = Base64.getMimeDecoder().decode(shading.substring("data:image/png;base64,".length()));
        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getRGB(39, 19)).isEqualTo(RED);
    }

    @Test
    void anUnknownEndingOrAnImpossibleSizeIsRefused() {
        assertThatThrownBy(() -> write("a.jpg", 200)).hasMessageContaining(".png or .svg");
        assertThatThrownBy(() -> write("a.png", 1_000_000)).hasMessageContaining("10,000 pixels");
        assertThatThrownBy(() -> write("a.png", -5)).hasMessageContaining("from 100");
        assertThat(folder).isEmptyDirectory();
    }

    private static Element first(Document svg, String name) {
        return (Element)
                svg.getElementsByTagNameNS("http://www.w3.org/2000/svg", name).item(0);
    }

    private Path write(String name, int width) {
        FigureFile.write(FIGURE, width, 100, 2, Palette.LIGHT, OutputFile.of(folder.resolve(name)));
        return folder.resolve(name);
    }
}
