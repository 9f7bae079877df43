/** A map in the JSON format of the Tiled editor, whose manual describes the fields. */
export interface TiledMap {
  /** What kind of Tiled file this is. */
  type: 'map'
  /** The version of Tiled's JSON format. */
  version: string
  /** A square grid. */
  orientation: 'orthogonal'
  /** Tiles are drawn row by row from the top left. */
  renderorder: 'right-down'
  /** The map has a fixed size. */
  infinite: false
  /** In tiles. */
  width: number
  /** In tiles. */
  height: number
  /** In pixels: `tileSize`. */
  tilewidth: number
  /** In pixels: `tileSize`. */
  tileheight: number
  /** The id that Tiled gives the next layer added. */
  nextlayerid: number
  /** The id that Tiled gives the next object added. */
  nextobjectid: number
  /** The tiles, and for a dungeon or a cave its objects. */
  layers: [TiledTileLayer] | [TiledTileLayer, TiledObjectLayer]
  /** One tileset, named `maze`: a floor tile, then a wall tile whose `collides` is true. */
  tilesets: {
    firstgid: number
    name: string
    image: string
    imagewidth: number
    imageheight: number
    tilewidth: number
    tileheight: number
    tilecount: number
    columns: number
    margin: number
    spacing: number
    tiles: { id: number; properties: { name: string; type: 'bool'; value: boolean }[] }[]
  }[]
}

/** What both kinds of layer have. */
interface TiledLayer {
  /** From 1. */
  id: number
  /** `maze` for the tiles, and `objects` for the objects. */
  name: string
  /** Always 0. */
  x: number
  /** Always 0. */
  y: number
  /** Always 1. */
  opacity: number
  /** Always true. */
  visible: boolean
}

/** The layer named `maze`. */
export interface TiledTileLayer extends TiledLayer {
  /** What kind of layer this is. */
  type: 'tilelayer'
  /** In tiles. */
  width: number
  /** In tiles. */
  height: number
  /** Row by row: 1 for floor, 2 for wall. */
  data: number[]
}

/** The layer named `objects`. */
export interface TiledObjectLayer extends TiledLayer {
  /** What kind of layer this is. */
  type: 'objectgroup'
  /** Objects lower down are drawn later. */
  draworder: 'topdown'
  /** Rectangles of one tile, in pixels. A door and its key have the property `lock`: their index in `locks`. */
  objects: {
    id: number
    name: 'start' | 'exit' | 'door' | 'key'
    type: 'start' | 'exit' | 'door' | 'key'
    x: number
    y: number
    width: number
    height: number
    rotation: number
    visible: boolean
    properties?: { name: 'lock'; type: 'int'; value: number }[]
  }[]
}
