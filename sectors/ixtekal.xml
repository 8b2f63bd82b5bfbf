<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Ixte" Selected="true">
  <X>1</X>
  <Y>1</Y>
  <Name>Ixtekal</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Defarat</Subsector>
    <Subsector Index="B">Ek'vel</Subsector>
    <Subsector Index="C">Chulo</Subsector>
    <Subsector Index="D">Ix'yitl</Subsector>
    <Subsector Index="E">Babeen</Subsector>
    <Subsector Index="F">Toxess</Subsector>
    <Subsector Index="G">Kechet</Subsector>
    <Subsector Index="H">Kruxich</Subsector>
    <Subsector Index="I">Babriya</Subsector>
    <Subsector Index="J">Tachuk</Subsector>
    <Subsector Index="K">Tchotti</Subsector>
    <Subsector Index="L">Ix'tchoth</Subsector>
    <Subsector Index="M">Krun</Subsector>
    <Subsector Index="N">Tsitl</Subsector>
    <Subsector Index="O">Tochu</Subsector>
    <Subsector Index="P">Tsutl</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="IxCh">Ixtek Chorus</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="IxCh" WrapLabel="true" LabelPosition="1918">0730 0829 0828 0928 0927 0926 1025 1024 1124 1123 1122 1121 1120 1119 1219 1319 1419 1519 1618 1617 1718 1817 1816 1716 1615 1715 1714 1713 1812 1813 1914 2013 2012 2112 2211 2311 2410 2511 2611 2711 2712 2713 2714 2814 2915 2916 2917 2918 2818 2819 2820 2921 3021 2922 2923 2924 3024 2925 2926 2826 2827 2828 2829 2830 2931 2831 2732 2632 2633 2533 2432 2333 2233 2134 2135 2034 1934 1834 1735 1634 1534 1433 1333 1232 1132 1032 0932 0931 0830 0730</Border>
  </Borders>
  <Routes>
    <Route Start="1131" End="1530" Allegiance="IxCh" />
    <Route Start="1519" End="1521" Allegiance="IxCh" />
    <Route Start="1519" End="1819" Allegiance="IxCh" />
    <Route Start="1521" End="1622" Allegiance="IxCh" />
    <Route Start="1523" End="1526" Allegiance="IxCh" />
    <Route Start="1523" End="1622" Allegiance="IxCh" />
    <Route Start="1526" End="1627" Allegiance="IxCh" />
    <Route Start="1526" End="1927" Allegiance="IxCh" />
    <Route Start="1528" End="1627" Allegiance="IxCh" />
    <Route Start="1528" End="1631" Allegiance="IxCh" />
    <Route Start="1530" End="1631" Allegiance="IxCh" />
    <Route Start="1819" End="2217" Allegiance="IxCh" />
    <Route Start="1927" End="2026" Allegiance="IxCh" />
    <Route Start="2026" End="2126" Allegiance="IxCh" />
    <Route Start="2026" End="2228" Allegiance="IxCh" />
    <Route Start="2126" End="2224" Allegiance="IxCh" />
    <Route Start="2217" End="2318" Allegiance="IxCh" />
    <Route Start="2220" End="2222" Allegiance="IxCh" />
    <Route Start="2220" End="2318" Allegiance="IxCh" />
    <Route Start="2222" End="2324" Allegiance="IxCh" />
    <Route Start="2224" End="2324" Allegiance="IxCh" />
    <Route Start="2225" End="2324" Allegiance="IxCh" />
    <Route Start="2225" End="2627" Allegiance="IxCh" />
    <Route Start="2228" End="2331" Allegiance="IxCh" />
    <Route Start="2318" End="2519" Allegiance="IxCh" />
    <Route Start="2318" End="2615" Allegiance="IxCh" />
    <Route Start="2331" End="2429" Allegiance="IxCh" />
    <Route Start="2412" End="2615" Allegiance="IxCh" />
    <Route Start="2429" End="2731" Allegiance="IxCh" />
    <Route Start="2519" End="2718" Allegiance="IxCh" />
    <Route Start="2529" End="2627" Allegiance="IxCh" />
    <Route Start="2529" End="2731" Allegiance="IxCh" />
    <Route Start="2718" End="2921" Allegiance="IxCh" />
    <Route Start="2921" End="3021" Allegiance="IxCh" />
  </Routes>
  <Labels>
    <Label Hex="0415" Color="#8FA3BF" Size="large">The Hollow</Label>
    <Label Hex="2031" Size="small" Wrap="true">Choir Cluster</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.IxCh { color: #B46BF2; }
    route.IxCh { color: #C99BF5; }
  </Stylesheet>
</Sector>
