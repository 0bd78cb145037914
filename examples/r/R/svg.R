# Draws the library's SVG on R's graphics device, so that a figure has one layout in every
# interface. It supports the elements and attributes that the library writes, and no others.

# The attributes that an element inherits, with their initial values.
svg_default_style <- list(
  fill = "black", stroke = "none", `fill-opacity` = "1", `stroke-opacity` = "1", opacity = "1",
  `stroke-width` = "1", `stroke-dasharray` = "none", `font-size` = "16", `font-weight` = "normal",
  `font-style` = "normal", `text-anchor` = "start", `clip-path` = "none"
)

parse_numbers <- function(text) {
  lapply(strsplit(trimws(gsub("(?<![eE])-", " -", text, perl = TRUE)), "[ ,\n]+"), as.double)
}

# One named list for each tag.
parse_attributes <- function(tags) {
  pairs <- regmatches(tags, gregexpr("[\\w:-]+=('[^']*'|\"[^\"]*\")", tags, perl = TRUE))
  lapply(pairs, function(pair) {
    equals_index <- regexpr("=", pair, fixed = TRUE)
    values <- substr(pair, equals_index + 2, nchar(pair) - 1)
    structure(as.list(values), names = substr(pair, 1, equals_index - 1))
  })
}

decode_entities <- function(text) {
  named <- c(`&lt;` = "<", `&gt;` = ">", `&quot;` = "\"", `&apos;` = "'", `&amp;` = "&")
  matches <- gregexpr("&#?\\w+;", text)
  regmatches(text, matches) <- lapply(regmatches(text, matches), function(entities) {
    code_points <- strtoi(sub("^x", "0x", gsub("[&#;]", "", entities)))
    ifelse(entities %in% names(named), named[entities], intToUtf8(code_points, multiple = TRUE))
  })
  text
}

# The fonts of pdf() lack the en dash and the ellipsis.
replace_punctuation <- function(text) gsub("\u2026", "...", gsub("\u2013", "-", text))

# The 3 x 3 matrix of a `transform` attribute.
parse_transform <- function(text) {
  translate <- function(x, y) matrix(c(1, 0, 0, 0, 1, 0, x, y, 1), 3)
  product <- diag(3)
  for (step in strsplit(strsplit(text, ")", fixed = TRUE)[[1]], "(", fixed = TRUE)) {
    values <- parse_numbers(step[2])[[1]]
    padded <- c(values, 0, 0)
    cosine <- cospi(values[1] / 180)
    sine <- sinpi(values[1] / 180)
    product <- product %*% switch(trimws(step[1]),
      matrix = rbind(matrix(values, 2), c(0, 0, 1)),
      translate = translate(padded[1], padded[2]),
      scale = diag(c(rep_len(values, 2), 1)),
      rotate = translate(padded[2], padded[3]) %*%
        matrix(c(cosine, sine, 0, -sine, cosine, 0, 0, 0, 1), 3) %*%
        translate(-padded[2], -padded[3])
    )
  }
  product
}

# The points of a path, as a matrix with a column (x, y) for each, and (NA, NA) between subpaths.
parse_path <- function(data) {
  pieces <- strsplit(gsub("([A-DF-Za-df-z])", ";\\1", data), ";", fixed = TRUE)[[1]][-1]
  commands <- substr(pieces, 1, 1)
  operands <- parse_numbers(substring(pieces, 2))
  is_relative <- commands %in% letters
  commands <- toupper(commands)
  curve_basis <- outer(0:3, seq_len(16) / 16, function(k, t) choose(3, k) * t^k * (1 - t)^(3 - k))
  points <- vector("list", length(commands))
  current <- first <- c(0, 0)
  for (i in seq_along(commands)) {
    values <- operands[[i]]
    origin <- current * is_relative[i]
    if (is_relative[i] && length(values) > 2 && commands[i] != "C") {
      values <- t(apply(matrix(values, 2), 1, cumsum))
    }
    added <- switch(commands[i],
      M = c(NA, NA, values + origin),
      L = values + origin,
      H = c(values + origin[1], current[2]),
      V = c(current[1], values + origin[2]),
      C = matrix(c(current, values + origin), 2) %*% curve_basis,
      Z = first,
      fail("the figure has the unsupported SVG path command %s", commands[i])
    )
    if (commands[i] == "M") first <- added[3:4]
    current <- added[length(added) - 1:0]
    points[[i]] <- added
  }
  matrix(as.double(unlist(points)), 2)
}

get_coordinates <- function(attributes, names) {
  vapply(names, function(name) as.double(c(attributes[[name]], 0)[1]), 0, USE.NAMES = FALSE)
}

# The outline of a shape, in the form of parse_path().
get_outline <- function(element, attributes) {
  unit_square <- rbind(c(0, 1, 1, 0, 0), c(0, 0, 1, 1, 0))
  switch(element,
    path = parse_path(attributes[["d"]]),
    line = matrix(get_coordinates(attributes, c("x1", "y1", "x2", "y2")), 2),
    rect = get_coordinates(attributes, c("x", "y")) +
      get_coordinates(attributes, c("width", "height")) * unit_square,
    circle = get_coordinates(attributes, c("cx", "cy")) +
      get_coordinates(attributes, "r") * rbind(cospi(0:24 / 12), sinpi(0:24 / 12)),
    fail("the figure has the unsupported SVG element <%s>", element)
  )
}

transform_points <- function(points, transform) {
  transform[1:2, 1:2] %*% points + transform[1:2, 3]
}

# `paint` is "fill" or "stroke".
get_color <- function(style, paint) {
  if (style[[paint]] == "none") {
    return(NA)
  }
  color <- sub("^#(.)(.)(.)$", "#\\1\\1\\2\\2\\3\\3", style[[paint]])
  alpha <- as.double(style[["opacity"]]) * as.double(style[[paste0(paint, "-opacity")]])
  if (alpha < 1) grDevices::adjustcolor(color, alpha) else color
}

# A matrix's cells are strokes in a scaled group. R cannot scale a stroke, so it fills rectangles.
draw_cells <- function(points, style) {
  starts <- which(is.na(points[1, ])) + 1
  from <- points[, starts, drop = FALSE]
  to <- points[, starts + 1, drop = FALSE]
  offset <- (from == to) * as.double(style[["stroke-width"]]) / 2
  from <- transform_points(from - offset, style$transform)
  to <- transform_points(to + offset, style$transform)
  color <- get_color(style, "stroke")
  graphics::rect(from[1, ], from[2, ], to[1, ], to[2, ], col = color, border = NA)
}

draw_shape <- function(outline, style, inches_per_pixel) {
  is_scaled <- any(style$transform[1:2, 1:2] != diag(2))
  if (is_scaled && style[["fill"]] == "none" && 3 * sum(is.na(outline[1, ])) == ncol(outline)) {
    return(draw_cells(outline, style))
  }
  points <- t(transform_points(outline, style$transform))
  if (style[["fill"]] != "none") {
    graphics::polygon(points, col = get_color(style, "fill"), border = NA)
  }
  if (style[["stroke"]] != "none") {
    graphics::lines(
      points,
      col = get_color(style, "stroke"), lend = "butt", ljoin = "mitre",
      lty = if (style[["stroke-dasharray"]] == "none") "solid" else "22",
      lwd = 96 * inches_per_pixel * as.double(style[["stroke-width"]])
    )
  }
}

draw_text <- function(text, attributes, style, inches_per_pixel) {
  position <- get_coordinates(attributes, c("x", "y")) + get_coordinates(attributes, c("dx", "dy"))
  anchor <- transform_points(position, style$transform)
  font_points <- 72 * inches_per_pixel * as.double(style[["font-size"]])
  graphics::text(
    anchor[1], anchor[2], replace_punctuation(decode_entities(text)),
    adj = c(c(start = 0, middle = 0.5, end = 1)[[style[["text-anchor"]]]], 0),
    srt = -atan2(style$transform[2, 1], style$transform[1, 1]) * 180 / pi,
    cex = font_points / (graphics::par("ps") * graphics::par("cex")),
    font = 1 + (style[["font-weight"]] == "bold") + 2 * (style[["font-style"]] == "italic"),
    col = get_color(style, "fill")
  )
}

inherit_style <- function(style, attributes) {
  names <- intersect(names(attributes), names(svg_default_style))
  style[names] <- attributes[names]
  if (!is.null(attributes[["transform"]])) {
    style$transform <- style$transform %*% parse_transform(attributes[["transform"]])
  }
  style
}

# Starts a plot whose user coordinates are the figure's pixels, and returns the inches per pixel.
open_viewport <- function(size) {
  graphics::plot.new()
  graphics::plot.window(c(0, size[1]), c(size[2], 0), xaxs = "i", yaxs = "i", asp = 1)
  graphics::par("pin")[1] / diff(graphics::par("usr")[1:2])
}

draw_svg <- function(svg) {
  svg <- gsub("<(title|desc)>[^<]*</\\1>|</?tspan[^>]*>|<[?][^>]*>", "", svg, perl = TRUE)
  tokens <- strsplit(svg, "<", fixed = TRUE)[[1]][-1]
  tags <- sub("(?s)>.*", "", tokens, perl = TRUE)
  contents <- substring(tokens, nchar(tags) + 2)
  elements <- sub("(?s)^(/?\\w+).*", "\\1", tags, perl = TRUE)
  attributes <- parse_attributes(tags)

  saved_parameters <- graphics::par(mar = c(0, 0, 0, 0))
  grDevices::dev.hold()
  on.exit({
    graphics::par(saved_parameters)
    grDevices::dev.flush()
  })
  inches_per_pixel <- open_viewport(get_coordinates(attributes[[1]], c("width", "height")))
  clip_regions <- list(none = graphics::par("usr"))
  style_stack <- list(c(svg_default_style, list(transform = diag(3))))
  for (i in seq_along(elements)) {
    if (startsWith(elements[i], "/")) {
      style_stack <- style_stack[-1]
      next
    }
    style <- inherit_style(style_stack[[1]], attributes[[i]])
    if (!endsWith(tags[i], "/")) style_stack <- c(list(style), style_stack)
    if (elements[i] %in% c("svg", "g", "defs", "clipPath")) next
    if (elements[i - 1] == "clipPath") {
      corners <- get_outline(elements[i], attributes[[i]])
      reference <- sprintf("url(#%s)", attributes[[i - 1]][["id"]])
      clip_regions[[reference]] <- c(range(corners[1, ]), range(corners[2, ]))
      next
    }
    do.call(graphics::clip, as.list(clip_regions[[style[["clip-path"]]]]))
    if (elements[i] == "text") {
      draw_text(contents[i], attributes[[i]], style, inches_per_pixel)
    } else {
      draw_shape(get_outline(elements[i], attributes[[i]]), style, inches_per_pixel)
    }
  }
}
