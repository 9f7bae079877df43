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
  /** One layer, named `maze`. Its `data` runs row by row: 1 for floor, 2 for wall. */
  layers: {
    type: 'tilelayer'
    id: number
    name: string
    x: number
    y: number
    width: number
    height: number
    opacity: number
    visible: boolean
    data: number[]
  }[]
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
