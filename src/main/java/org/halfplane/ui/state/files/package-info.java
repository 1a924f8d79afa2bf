/** Opening, saving, exporting and recovering work. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.state.files;
