<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Holl" Selected="true">
  <X>1</X>
  <Y>0</Y>
  <Name>Hollow Marches</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Dalmvald</Subsector>
    <Subsector Index="B">Kurna</Subsector>
    <Subsector Index="C">Gergholm</Subsector>
    <Subsector Index="D">Tornfell</Subsector>
    <Subsector Index="E">Vauskel</Subsector>
    <Subsector Index="F">Hilm</Subsector>
    <Subsector Index="G">Frilen</Subsector>
    <Subsector Index="H">Throsk</Subsector>
    <Subsector Index="I">Hollowshore</Subsector>
    <Subsector Index="J">Goldfall</Subsector>
    <Subsector Index="K">Varnstad</Subsector>
    <Subsector Index="L">Trilmen</Subsector>
    <Subsector Index="M">Tahrumim</Subsector>
    <Subsector Index="N">Ihriya</Subsector>
    <Subsector Index="O">Xi'tlach</Subsector>
    <Subsector Index="P">Qukke</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="SkHo">Skarn Holds</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="SkHo" WrapLabel="true" LabelPosition="0505">0000 0100 0200 0300 0400 0500 0600 0700 0800 0900 1000 1100 1200 1101 1102 1202 1303 1304 1404 1505 1405 1306 1206 1207 1108 1008 1009 0909 0809 0710 0609 0510 0410 0311 0210 0209 0109 0009 0008 0007 0006 0005 0004 0003 0002 0001 0000</Border>
  </Borders>
  <Routes>
    <Route Start="3104" End="0306" StartOffsetX="-1" Allegiance="SkHo" />
    <Route Start="3209" End="0208" StartOffsetX="-1" Allegiance="SkHo" />
    <Route Start="0208" End="0307" Allegiance="SkHo" />
    <Route Start="0338" End="0501" StartOffsetY="-1" Allegiance="SkHo" />
    <Route Start="0304" End="0306" Allegiance="SkHo" />
    <Route Start="0304" End="0602" Allegiance="SkHo" />
    <Route Start="0306" End="0307" Allegiance="SkHo" />
    <Route Start="0501" End="0602" Allegiance="SkHo" />
    <Route Start="0501" End="0740" EndOffsetY="-1" Allegiance="SkHo" />
    <Route Start="0602" End="0904" Allegiance="SkHo" />
  </Routes>
  <Labels>
    <Label Hex="1628" Color="#8FA3BF" Size="large">The Hollow</Label>
    <Label Hex="2123" Size="small" Wrap="true">The Castaways</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.SkHo { color: #4C8DFF; }
    route.SkHo { color: #8FB8FF; }
  </Stylesheet>
</Sector>
