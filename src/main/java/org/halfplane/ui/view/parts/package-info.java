/** Controls that several views share. */
@NullMarked
package org.halfplane.ui.view.parts;

import org.jspecify.annotations.NullMarked;
